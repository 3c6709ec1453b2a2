package dev.tactus.net.server;

import dev.tactus.ecs.data.Entities;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.model.Role;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One connection of a server. It has a session and a subject once it has joined. */
final class Peer {
    final ReplicaServer server;
    final int id;
    final InputThrottle throttle;

    /** Each entity that it has sat in. An input for one of them may still be under way, and is no offence. */
    final LongSet seatsSoFar = new LongOpenHashSet();

    /** The places of the late symbols whose names it has been sent. */
    final BitSet namesSent = new BitSet();

    @Nullable
    Session session;

    Role role = Role.PLAYER;
    String subject = "";
    long subjectId;
    long key;

    /** Whether a restore has taken its character away, so that it is due another as a newcomer is. */
    boolean displaced;

    /** The number of the last input that it sent, and of the last that the world was given, counting from 1. */
    long lastReceived;

    long lastInput;

    /** Since it connected, until it joins. From then on, since it was last heard. */
    int silentTicks;

    Peer(ReplicaServer server, int id, InputThrottle throttle) {
        this.server = server;
        this.id = id;
        this.throttle = throttle;
    }

    long entity() {
        return session == null ? Entities.NONE : session.viewer();
    }
}
