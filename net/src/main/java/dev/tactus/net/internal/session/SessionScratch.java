package dev.tactus.net.internal.session;

import dev.tactus.ecs.data.Entities;
import dev.tactus.net.internal.frame.FrameEvents;
import dev.tactus.net.internal.frame.Interest;
import dev.tactus.net.internal.frame.ReplicationFrame;
import dev.tactus.net.internal.frame.Selection;
import dev.tactus.net.internal.wire.WireSchema;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;

/** What a thread needs to write the messages of one session after another. */
public final class SessionScratch {
    final ReplicationFrame frame;
    final FrameEvents events;
    final Interest interest;
    final WireSchema schema;
    final Selection selection;
    final DatagramEncoder encoder;

    /** The slots that are due, each behind how long it has waited, and those that are high. */
    final long[] queue;

    final long[] queued;
    final IntArrayList high;

    /** The slots that are high in this datagram and have not been written yet. */
    final BitSet urgent;

    /** In bits: what a datagram has for its items. */
    final int room;

    /** What {@link Session#touch} has read, so that the JIT keeps those loads. */
    long touched;

    /** For each entity's index, the slot that it last had in any session. That is mostly the present one's, which spares a look-up. */
    private int[] likelySlots;

    /** One that {@code repeats} writes positions that have not changed too, for a comparison. */
    public SessionScratch(
            ReplicationFrame frame,
            FrameEvents events,
            Interest interest,
            WireSchema schema,
            int maxBytes,
            boolean repeats) {
        this.frame = frame;
        this.events = events;
        this.interest = interest;
        this.schema = schema;
        selection = new Selection(interest);
        encoder = new DatagramEncoder(frame, interest, schema, repeats);
        queue = new long[schema.maxKnown];
        queued = new long[schema.maxKnown];
        high = new IntArrayList(schema.maxKnown);
        urgent = new BitSet(schema.maxKnown);
        room = (maxBytes - 1) * Byte.SIZE;
        likelySlots = new int[frame.capacity()];
    }

    void begin() {
        likelySlots = IntArrays.ensureCapacity(likelySlots, frame.capacity());
        urgent.clear();
        high.clear();
    }

    void note(long entity, int slot) {
        likelySlots[Entities.index(entity)] = slot;
    }

    int slotOf(long entity) {
        return likelySlots[Entities.index(entity)];
    }
}
