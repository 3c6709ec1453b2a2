package dev.tactus.net.server;

import dev.tactus.ecs.data.Entities;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.model.Role;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One connection of a server. It has a session and a subject once it has joined. */
final class Peer {
    final ReplicaServer server;
    final int id;
    /** Its place among the connections of all servers of the world. */
    final long number;

    final InputThrottle throttle;

    /** Each entity that it has sat in. An input for one of them may still be under way, and is no offence. */
    final LongSet seatsSoFar = new LongOpenHashSet();

    /** The places of the late symbols whose names it has been sent. */
    final BitSet namesSent = new BitSet();

    @Nullable
    Session session;

    @Nullable
    InputBuffer buffer;

    Role role = Role.PLAYER;
    String subject = "";
    long subjectId;
    long key;

    /** Whether a restore has taken its character away, so that it is due another as a newcomer is. */
    boolean displaced;

    /** The number of the last input that it sent, counting from 1. */
    long lastReceived;

    /** How many lines of chat it may still say at once. */
    double lines = Chatroom.BURST;

    /** Since it connected, until it joins. From then on, since it was last heard. */
    int silentTicks;

    /** Since it connected. */
    int ticks;

    Peer(ReplicaServer server, int id, long number, InputThrottle throttle) {
        this.number = number;
        this.server = server;
        this.id = id;
        this.throttle = throttle;
    }

    /** An acknowledgement, and perhaps inputs. {@code next} is the frame that runs next. */
    void takeDatagram(BitReader in, long next) {
        boolean acknowledges = in.flag();
        int sequence = (int) in.read(Protocol.SEQUENCE_BITS);
        long earlier = in.read(Protocol.ACKED_BITS);
        if (acknowledges) Objects.requireNonNull(session).acknowledge(sequence, earlier);
        if (in.flag()) Objects.requireNonNull(buffer).read(in, server.schema, next);
        in.requireEnd();
    }

    long entity() {
        return session == null ? Entities.NONE : session.viewer();
    }
}
