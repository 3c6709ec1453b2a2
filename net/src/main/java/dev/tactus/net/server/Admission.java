package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.net.model.Chat;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Connection;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import java.util.Optional;

/** Decides who may join, and as what. It is called on the world's thread, between ticks. */
@FunctionalInterface
public interface Admission {
    /**
     * The role of whoever shows this token.
     *
     * @throws IllegalArgumentException to refuse it, with the cause that the client is told
     */
    Role roleOf(String token);

    /**
     * Whom a token names that {@link #roleOf} has accepted, such as an account's id. A subject keeps its character, and has one connection at a time. It is
     * not empty, and does not start with "~".
     *
     * <p>By default a token names nobody, and stands for itself. Such a token gets a character for each client that shows it at the same time.
     */
    default Optional<String> subjectOf(String token) {
        return Optional.empty();
    }

    /** Makes an entity with a {@link Viewer} for a newcomer, when all have owners. By default there is none, and the client is refused. */
    default long newViewer(World world) {
        return Entities.NONE;
    }

    /** Whether a player's line of chat is passed on. Return false for a command of your own, or for one who is muted. */
    default boolean allows(Connection speaker, Chat chat) {
        return true;
    }

    /** A client has joined with this entity. */
    default void joined(long viewer, Role role) {}

    /** The same, with its subject. */
    default void joined(Connection connection) {
        joined(connection.stats().entity(), connection.stats().role());
    }

    /** A client that had joined is gone. */
    default void left(ClientStats last, String cause) {}

    /** The same, with its subject. */
    default void left(Connection last, String cause) {
        left(last.stats(), cause);
    }
}
