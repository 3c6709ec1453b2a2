package dev.tactus.net.internal.session;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;
import java.util.BitSet;

/** Writes one datagram after another. All sessions of a server share one. */
public final class DatagramEncoder {
    /** More than the largest item takes. */
    private static final int SLACK_BYTES = 1024;

    public final BitWriter out;
    final ReplicationFrame frame;
    final Interest interest;

    /** The slots that are due, each behind the frame from which it is. */
    final long[] queue;

    final int[] high;

    /** The slots that are high in this datagram and have not been written yet. */
    final BitSet urgent;

    /** In bits, without the mark of the end. */
    final int room;

    private final WireSchema schema;
    private final long[] origin = new long[3];
    private boolean repeats;
    private int slotBits;
    private int stepBits;

    public DatagramEncoder(ReplicationFrame frame, Interest interest, WireSchema schema, int maxBytes) {
        this.frame = frame;
        this.interest = interest;
        this.schema = schema;
        out = new BitWriter(maxBytes + SLACK_BYTES);
        room = maxBytes * Byte.SIZE - (Protocol.END + 1);
        queue = new long[schema.maxKnown];
        high = new int[schema.maxKnown];
        urgent = new BitSet(schema.maxKnown);
    }

    /** Has it write positions that have not changed too, for a comparison. */
    public DatagramEncoder repeating() {
        repeats = true;
        return this;
    }

    int maxKnown() {
        return queue.length;
    }

    void begin(float[] viewer, int slots, long lastInput) {
        slotBits = bitsFor(Math.max(0, slots - 1));
        stepBits = 1 + bitsFor((long) (Math.max(interest.keepRadius, interest.highRadius) / frame.precision) + 2);
        out.rewind(0).write(frame.number, Protocol.SEQUENCE_BITS);
        out.unsigned(frame.tick);
        out.unsigned(lastInput);
        out.write(slotBits, Protocol.WIDTH_BITS);
        out.write(stepBits, Protocol.WIDTH_BITS);
        for (int axis = 0; axis < origin.length; axis++) {
            origin[axis] = Quantizer.ofFloat(viewer[axis], frame.precision);
            out.signed(origin[axis]);
        }
    }

    void leave(int slot) {
        Protocol.writeKind(out, Protocol.LEAVE);
        out.write(slot, slotBits);
    }

    /** Writes all that has changed since a frame, which may be nothing. */
    void update(int slot, long entity, long acked) {
        int index = Entities.index(entity);
        boolean enters = acked == EntitySlots.NONE;
        boolean moved = enters || repeats || frame.changes[frame.changeOf(index, 0)] > acked;
        int changed = enters ? frame.present[index] : 0;
        for (int component = 0; component < frame.components.size(); component++) {
            changed |= frame.changes[frame.changeOf(index, component + 1)] > acked ? 1 << component : 0;
        }
        if (!moved && changed == 0) {
            return;
        }
        int kind = enters ? Protocol.ENTER : changed == 0 ? Protocol.MOVE : Protocol.CHANGE;
        Protocol.writeKind(out, kind);
        out.write(slot, slotBits);
        if (enters) {
            schema.writeCell(out, FieldKind.ENTITY, 0, entity);
            schema.writeCell(out, FieldKind.SYMBOL, 0, frame.prefabs[index]);
        }
        if (kind == Protocol.CHANGE) {
            out.flag(moved);
        }
        if (moved) {
            position(index);
        }
        if (kind != Protocol.MOVE) {
            components(index, changed);
        }
    }

    private void position(int index) {
        long rise = frame.steps[3 * index + 1] - origin[1];
        out.write(frame.steps[3 * index] - origin[0], stepBits);
        out.write(frame.steps[3 * index + 2] - origin[2], stepBits);
        out.flag(frame.moving[index]);
        out.flag(rise != 0);
        if (rise != 0) {
            out.signed(rise);
        }
    }

    private void components(int index, int changed) {
        for (int component = 0; component < frame.components.size(); component++) {
            boolean present = (frame.present[index] >> component & 1) != 0;
            out.write(changed >> component, 1);
            if ((changed >> component & 1) == 0) {
                continue;
            }
            out.flag(present);
            if (present) {
                schema.writeCells(
                        out,
                        schema.components.get(component),
                        frame.cells,
                        index * frame.width + schema.offsetOf(component));
            }
        }
    }

    private static int bitsFor(long most) {
        return Long.SIZE - Long.numberOfLeadingZeros(most);
    }
}
