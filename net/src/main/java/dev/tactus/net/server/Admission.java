package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;

/** Decides who may join, and as what. It is called on the world's thread, between ticks. */
@FunctionalInterface
public interface Admission {
    /**
     * The role of whoever shows this token.
     *
     * @throws IllegalArgumentException to refuse it, with the cause that the client is told
     */
    Role roleOf(String token);

    /** Makes an entity with a {@link Viewer} when all are taken. By default there is none, and the client is refused. */
    default long newViewer(World world) {
        return Entities.NONE;
    }

    /** A client has joined with this entity. */
    default void joined(long viewer, Role role) {}

    /** A client that had joined is gone. */
    default void left(ClientStats last, String cause) {}
}
