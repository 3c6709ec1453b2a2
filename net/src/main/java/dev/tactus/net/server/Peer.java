package dev.tactus.net.server;

import dev.tactus.net.internal.session.Session;
import dev.tactus.net.model.Role;
import org.jspecify.annotations.Nullable;

/** One connection of a server. It has a session once it has joined. */
final class Peer {
    final int id;

    @Nullable
    Session session;

    Role role = Role.PLAYER;

    /** The number of the last input that it sent, counting from 1. */
    long lastInput;

    /** How many inputs it may still send at once. */
    float allowance;

    int ticks;

    Peer(int id) {
        this.id = id;
    }
}
