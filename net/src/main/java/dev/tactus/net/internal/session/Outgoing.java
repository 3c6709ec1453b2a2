package dev.tactus.net.internal.session;

import dev.tactus.net.internal.frame.ClientIdentity;
import dev.tactus.net.internal.frame.FrameEvents;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.transport.Transport;

/** One session's messages of this tick. Any thread may write them, and then the server sends them. */
public final class Outgoing {
    private static final int USUAL_BYTES = 2 * Transport.MAX_BYTES;

    /** Datagrams. */
    public final BitWriter state = new BitWriter(USUAL_BYTES);

    public final BitWriter events = new BitWriter(USUAL_BYTES);

    /** Reliable messages. */
    public final BitWriter reliableEvents = new BitWriter(USUAL_BYTES);

    public final BitWriter bulk = new BitWriter(USUAL_BYTES);

    long touch() {
        return (long) state.bytes()[0] + events.position() + reliableEvents.position() + bulk.position();
    }

    void clear() {
        state.rewind(0);
        events.rewind(0);
        reliableEvents.rewind(0);
        bulk.rewind(0);
    }

    /** An unreliable event that finds no room in its datagram goes with the reliable ones. */
    void writeEvents(ClientIdentity onlooker, SessionScratch bench) {
        for (int i = 0; i < bench.events.count(); i++) {
            FrameEvents.Entry event = bench.events.get(i);
            if (!event.reaches(onlooker)) continue;
            int before = events.position();
            if (!event.broadcast.reliable()) {
                if (before == 0) events.flag(true);
                write(events, before == 0, event, bench);
                if (events.position() <= bench.room) continue;
                events.rewind(before);
            }
            write(reliableEvents, reliableEvents.position() == 0, event, bench);
        }
        if (events.position() > 0) events.flag(false);
        if (reliableEvents.position() > 0) reliableEvents.flag(false);
    }

    private static void write(BitWriter out, boolean first, FrameEvents.Entry event, SessionScratch bench) {
        if (first) bench.encoder.time(out);
        out.flag(true);
        out.unsigned(event.kind);
        bench.schema.writeCells(out, bench.schema.events.get(event.kind), event.cells, 0);
    }
}
