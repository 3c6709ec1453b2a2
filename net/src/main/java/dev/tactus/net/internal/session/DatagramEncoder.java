package dev.tactus.net.internal.session;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.net.internal.frame.Clearance;
import dev.tactus.net.internal.frame.ComponentCells;
import dev.tactus.net.internal.frame.Interest;
import dev.tactus.net.internal.frame.Places;
import dev.tactus.net.internal.frame.ReplicationFrame;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;

/** Writes the head and the items of a state message. It is for one thread, which uses it for one session after another. */
final class DatagramEncoder {
    /** A jump that is older matters to no client. */
    private static final int OLDEST_JUMP = 1 << 12;

    private final ReplicationFrame frame;
    private final Interest interest;
    private final WireSchema schema;
    private final long[] origin = new long[3];
    private final boolean repeats;
    private int slotBits;
    private int stepBits;

    /** One that {@code repeats} writes positions that have not changed too, for a comparison. */
    DatagramEncoder(ReplicationFrame frame, Interest interest, WireSchema schema, boolean repeats) {
        this.frame = frame;
        this.interest = interest;
        this.schema = schema;
        this.repeats = repeats;
    }

    /** For the messages of one session, whose slots are all below {@code slots}. */
    void aim(float[] viewer, int slots) {
        slotBits = Protocol.bitsFor(Math.max(0, slots - 1));
        stepBits = 1
                + Protocol.bitsFor((long) (Math.max(interest.keepRadius, interest.highRadius) / schema.precision) + 2);
        for (int axis = 0; axis < origin.length; axis++) {
            origin[axis] = Quantizer.ofFloat(viewer[axis], schema.precision);
        }
    }

    /** Whether an item can name a slot that was taken after {@link #aim}. */
    boolean reaches(int slot) {
        return slot >>> slotBits == 0;
    }

    void time(BitWriter out) {
        out.write(frame.number, Protocol.SEQUENCE_BITS);
        out.unsigned(frame.tick);
    }

    void scales(BitWriter out) {
        out.write(slotBits, Protocol.WIDTH_BITS);
        out.write(stepBits, Protocol.WIDTH_BITS);
        for (long coordinate : origin) out.signed(coordinate);
    }

    void leave(BitWriter out, int slot, long since) {
        Protocol.writeKind(out, Protocol.LEAVE);
        out.write(slot, slotBits);
        out.write(Math.min(frame.number - since, (1 << Protocol.LEAVE_AGE_BITS) - 1), Protocol.LEAVE_AGE_BITS);
    }

    /** Writes all that has changed since a frame and that the client may see, which may be nothing. Its clearance has held since {@code cleared}. */
    void update(BitWriter out, int slot, long entity, long acked, Clearance clearance, long cleared) {
        int index = Entities.index(entity);
        boolean enters = acked == EntitySlots.NONE;
        boolean moved = (enters || repeats || frame.places.changed(index) > acked) && frame.isPlaced(entity);
        boolean changed = enters
                || (Math.max(frame.changes[index], cleared) > acked && hasNews(index, acked, clearance, cleared));
        if (!moved && !changed) return;
        Protocol.writeKind(out, enters ? Protocol.ENTER : changed ? Protocol.CHANGE : Protocol.MOVE);
        out.write(slot, slotBits);
        if (enters) {
            schema.writeCell(out, FieldKind.ENTITY, 0, entity);
            schema.writeCell(out, FieldKind.SYMBOL, 0, frame.prefabs[index]);
        }
        if (changed) out.flag(moved);
        if (moved) position(out, index, acked);
        if (changed) parts(out, index, acked, clearance, cleared);
    }

    private void position(BitWriter out, int index, long acked) {
        Places places = frame.places;
        long x = places.steps(index, 0) - origin[0];
        long rise = places.steps(index, 1) - origin[1];
        long z = places.steps(index, 2) - origin[2];
        boolean far = x << -stepBits >> -stepBits != x || z << -stepBits >> -stepBits != z;
        boolean jumped = places.jumped(index) > Math.max(acked, frame.number - OLDEST_JUMP);
        out.write(x, stepBits);
        out.write(z, stepBits);
        out.flag(places.isMoving(index));
        out.flag(rise != 0 || far || jumped);
        if (rise == 0 && !far && !jumped) return;
        out.signed(rise);
        out.flag(far);
        if (far) {
            out.signed(x);
            out.signed(z);
        }
        out.flag(jumped);
        if (jumped) out.unsigned(frame.number - places.jumped(index));
    }

    private boolean hasNews(int index, long acked, Clearance clearance, long cleared) {
        for (int i = 0; i < frame.components.size(); i++) {
            if (isNews(frame.components.get(i), index, acked, clearance, cleared)) return true;
        }
        return frame.ties.carrierChanges[index] > acked;
    }

    /** A client does not even hear that a hidden component has changed. It is told only that it no longer has one that it could see before. */
    private static boolean isNews(ComponentCells part, int index, long acked, Clearance clearance, long cleared) {
        boolean visible = clearance.allows(part.needs);
        if (acked == EntitySlots.NONE) return visible && part.sizes[index] != ComponentCells.ABSENT;
        return (visible && part.changes[index] > acked) || (part.needs != Clearance.ANYONE && cleared > acked);
    }

    private void parts(BitWriter out, int index, long acked, Clearance clearance, long cleared) {
        boolean carrier = acked == EntitySlots.NONE
                ? frame.ties.carriers[index] != Entities.NONE
                : frame.ties.carrierChanges[index] > acked;
        out.flag(carrier);
        if (carrier) schema.writeCell(out, FieldKind.ENTITY, 0, frame.ties.carriers[index]);
        for (int i = 0; i < frame.components.size(); i++) {
            ComponentCells part = frame.components.get(i);
            if (!isNews(part, index, acked, clearance, cleared)) continue;
            int size = clearance.allows(part.needs) ? part.sizes[index] : ComponentCells.ABSENT;
            out.flag(true);
            out.write(i, schema.componentBits());
            out.flag(size != ComponentCells.ABSENT);
            if (size != ComponentCells.ABSENT && part.wire.reserve() > 0) out.unsigned(size);
            for (int item = 0; item < size; item++) {
                schema.writeCells(out, part.wire, part.cells, part.startOf(index) + item * part.wire.width());
            }
        }
        out.flag(false);
    }
}
