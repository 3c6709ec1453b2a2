package dev.tactus.net.client;

import dev.tactus.ecs.data.Component;

/** Hears what a {@link ReplicaClient} learns, during its {@code poll}. */
public interface ReplicaListener {
    /** It has all its components already. */
    default void entered(Replica replica) {}

    /** One of the client's components has a new value, or has been added or removed. A move is told as a change of the position. */
    default void changed(Replica replica, Component<?> type) {}

    /** It is out of range or gone. The object is reused after the call. */
    default void left(Replica replica) {}

    /** The client has another entity of its own than at its join, or with {@code Entities.NONE} has none. Its replica may enter before or after this call. */
    default void seated(long entity) {}
}
