package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Cells;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Schema;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.stream.Stream;

/** Applies datagrams to a client's replicas. One that is older than the last is passed over, and not acknowledged. */
final class Decoder {
    final Catalogue catalogue;
    final Int2ObjectMap<Replica> byIndex;
    long tick = -1;
    long lastInput;
    int sequence;

    /** A bit for each of the datagrams before the last, which is set if that was applied. */
    long earlier;

    private final ReplicaListener listener;
    private final Schema schema;
    private final Replica[] slots;
    private final long[] origin = new long[3];
    private final long[] before;
    private int stepBits;

    Decoder(Catalogue catalogue, ReplicaListener listener) {
        this.catalogue = catalogue;
        this.listener = listener;
        schema = catalogue.schema;
        slots = Stream.generate(() -> new Replica(catalogue))
                .limit(schema.maxKnown)
                .toArray(Replica[]::new);
        byIndex = new Int2ObjectOpenHashMap<>(schema.maxKnown);
        before = new long[schema.width()];
    }

    Stream<Replica> replicas() {
        return Stream.of(slots).filter(replica -> replica.entity != Entities.NONE);
    }

    /** Returns false for one that is passed over. */
    boolean apply(BitReader in) {
        int number = (int) in.read(Protocol.SEQUENCE_BITS);
        int ahead = (short) (number - sequence);
        if (tick >= 0 && ahead <= 0) {
            return false;
        }
        earlier = tick < 0 || ahead > Protocol.ACKED_BITS ? 0 : (earlier << 1 | 1) << (ahead - 1);
        sequence = number;
        tick = in.unsigned() & Long.MAX_VALUE;
        lastInput = in.unsigned();
        int slotBits = (int) in.read(Protocol.WIDTH_BITS);
        stepBits = (int) in.read(Protocol.WIDTH_BITS);
        for (int axis = 0; axis < origin.length; axis++) {
            origin[axis] = in.signed();
        }
        for (int kind = Protocol.readKind(in); kind != Protocol.END; kind = Protocol.readKind(in)) {
            long slot = in.read(slotBits);
            if (slot >= slots.length) {
                throw new ProtocolException("a slot is out of range");
            }
            item(in, kind, slots[(int) slot]);
        }
        in.requireEnd();
        return true;
    }

    void leaveAll() {
        for (Replica replica : slots) {
            leave(replica);
        }
    }

    private void item(BitReader in, int kind, Replica replica) {
        if (kind == Protocol.LEAVE) {
            leave(replica);
            return;
        }
        boolean fresh = kind == Protocol.ENTER && enter(in, replica);
        if (!fresh && replica.entity == Entities.NONE) {
            throw new ProtocolException("an update is for an empty slot");
        }
        boolean moved = (kind != Protocol.CHANGE || in.flag()) && position(in, replica);
        int changed = kind == Protocol.MOVE ? 0 : components(in, replica);
        if (fresh) {
            byIndex.put(Entities.index(replica.entity), replica);
            listener.entered(replica);
            return;
        }
        if (moved) {
            listener.changed(replica, Position.TYPE);
        }
        for (; changed != 0; changed &= changed - 1) {
            Component<?> type = catalogue.components[Integer.numberOfTrailingZeros(changed)];
            if (type != null) {
                listener.changed(replica, type);
            }
        }
    }

    /** An enter is repeated until it is acknowledged. Returns whether this is the first. */
    private boolean enter(BitReader in, Replica replica) {
        long entity = schema.readCell(in, FieldKind.ENTITY, 0);
        int prefab = (int) schema.readCell(in, FieldKind.SYMBOL, 0);
        if (entity == Entities.NONE) {
            throw new ProtocolException("an enter is for no entity");
        }
        if (replica.entity == entity) {
            return false;
        }
        leave(replica);
        // The leave of an earlier one with this index may not have fitted in yet.
        Replica former = byIndex.get(Entities.index(entity));
        if (former != null) {
            leave(former);
        }
        replica.begin(entity, prefab);
        return true;
    }

    private void leave(Replica replica) {
        if (replica.entity != Entities.NONE && byIndex.remove(Entities.index(replica.entity), replica)) {
            listener.left(replica);
        }
        replica.entity = Entities.NONE;
    }

    private boolean position(BitReader in, Replica replica) {
        long x = origin[0] + in.readSigned(stepBits);
        long z = origin[2] + in.readSigned(stepBits);
        boolean moving = in.flag();
        long y = origin[1] + (in.flag() ? in.signed() : 0);
        return replica.place(
                tick,
                Cells.toFloat(x, schema.precision),
                Cells.toFloat(y, schema.precision),
                Cells.toFloat(z, schema.precision),
                moving);
    }

    /** Returns a bit for each that differs now. A change is repeated until it is acknowledged, too. */
    private int components(BitReader in, Replica replica) {
        int changed = 0;
        System.arraycopy(replica.cells, 0, before, 0, before.length);
        for (int component = 0; component < schema.components.size(); component++) {
            if (!in.flag()) {
                continue;
            }
            int bit = 1 << component;
            int has = in.flag() ? bit : 0;
            int from = schema.offsetOf(component);
            int to = schema.offsetOf(component + 1);
            if (has != 0) {
                schema.readCells(in, schema.components.get(component), replica.cells, from);
            }
            if ((replica.present & bit) != has || !Arrays.equals(before, from, to, replica.cells, from, to)) {
                changed |= bit;
            }
            replica.present = (replica.present & ~bit) | has;
        }
        return changed;
    }
}
