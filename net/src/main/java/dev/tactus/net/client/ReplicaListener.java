package dev.tactus.net.client;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.net.model.Chat;

/** Hears what a {@link ReplicaClient} learns, during its {@code poll} or {@code advance}. */
public interface ReplicaListener {
    /** It has all its components already. */
    default void entered(Replica replica) {}

    /** One of the client's components has a new value, or has been added or removed. A move is told as a change of the position. */
    default void changed(Replica replica, Component<?> type) {}

    /** The same for one of the client's lists. */
    default void listChanged(Replica replica, ListComponent<?> list) {}

    /** It has another {@link Replica#carrier()}, or none. */
    default void attached(Replica replica) {}

    /** One of the client's events has happened. An entity that it names need not be among the replicas. */
    default void received(ReceivedEvent event) {}

    default void heard(Chat chat) {}

    /** The server's world has gone to another tick, by a restore. The replicas stay, and snap to where they are now. */
    default void restored(long tick) {}

    /** It is out of range or gone. For a client that calls {@code advance}, that waits until its view has reached that tick. The object is reused after the call. */
    default void left(Replica replica) {}

    /** The client has another entity of its own than at its join, or with {@code Entities.NONE} has none. Its replica may enter before or after this call. */
    default void seated(long entity) {}
}
