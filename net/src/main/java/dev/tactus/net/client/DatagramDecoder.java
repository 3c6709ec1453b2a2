package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.WireSchema;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Applies datagrams to a client's replicas. One that is older than the last is passed over. So is an update that has overtaken the name of one of its symbols.
 * Neither datagram is acknowledged, so the server sends what it held again.
 */
final class DatagramDecoder {
    final TypeMapping typeMapping;
    final Int2ObjectMap<Replica> byIndex;
    long tick = -1;
    long lastInput;

    /** The sequence of the last datagram that was applied whole. */
    int acknowledged;

    /** A bit for each of the datagrams before that, which is set if it was applied whole too. */
    long earlier;

    private final ReplicaListener listener;
    private final WireSchema schema;
    private final Replica[] slots;
    private final EntityUpdate update;
    private int sequence;
    private boolean anyAcknowledged;

    DatagramDecoder(TypeMapping typeMapping, ReplicaListener listener) {
        this.typeMapping = typeMapping;
        this.listener = listener;
        schema = typeMapping.schema;
        slots = Stream.generate(() -> new Replica(typeMapping))
                .limit(schema.maxKnown)
                .toArray(Replica[]::new);
        byIndex = new Int2ObjectOpenHashMap<>(schema.maxKnown);
        update = new EntityUpdate(schema);
    }

    Stream<Replica> replicas() {
        return Stream.of(slots).filter(replica -> replica.entity != Entities.NONE);
    }

    /** Returns whether there is more to acknowledge now. */
    boolean apply(BitReader in, long own) {
        int number = (int) in.read(Protocol.SEQUENCE_BITS);
        if (tick >= 0 && (short) (number - sequence) <= 0) {
            return false;
        }
        sequence = number;
        tick = in.unsigned() & Long.MAX_VALUE;
        boolean whole = items(in, own);
        in.requireEnd();
        if (whole) {
            acknowledge();
        }
        return whole;
    }

    void leaveAll() {
        for (Replica replica : slots) {
            leave(replica);
        }
    }

    /** Returns false if an update had to be passed over. */
    private boolean items(BitReader in, long own) {
        long shownBefore = lastInput;
        lastInput = in.unsigned();
        int slotBits = (int) in.read(Protocol.WIDTH_BITS);
        update.readOrigin(in);
        boolean whole = true;
        for (int kind = Protocol.readKind(in); kind != Protocol.END; kind = Protocol.readKind(in)) {
            Replica replica = slot(in.read(slotBits));
            if (kind == Protocol.LEAVE) {
                leave(replica);
            } else if (update.read(in, kind, replica.entity)) {
                applyUpdate(replica);
            } else {
                whole = false;
                lastInput = update.entity == own ? shownBefore : lastInput;
            }
        }
        return whole;
    }

    private Replica slot(long slot) {
        if (slot >= slots.length) {
            throw new ProtocolException("a slot is out of range");
        }
        return slots[(int) slot];
    }

    private void acknowledge() {
        int ahead = (char) (sequence - acknowledged);
        earlier = anyAcknowledged && ahead <= Protocol.ACKED_BITS ? (earlier << 1 | 1) << (ahead - 1) : 0;
        acknowledged = sequence;
        anyAcknowledged = true;
    }

    private void applyUpdate(Replica replica) {
        // An enter is repeated until it is acknowledged.
        boolean fresh = replica.entity != update.entity;
        if (fresh) {
            begin(replica);
        }
        boolean moved = update.placed && replica.place(tick, update.x, update.y, update.z, update.moving);
        int changed = copyComponents(replica);
        if (fresh) {
            byIndex.put(Entities.index(replica.entity), replica);
            listener.entered(replica);
        } else {
            tellChanges(replica, moved, changed);
        }
    }

    private void tellChanges(Replica replica, boolean moved, int changed) {
        if (moved) {
            listener.changed(replica, Position.TYPE);
        }
        for (int left = changed; left != 0; left &= left - 1) {
            Component<?> type = typeMapping.components[Integer.numberOfTrailingZeros(left)];
            if (type != null) {
                listener.changed(replica, type);
            }
        }
    }

    private void begin(Replica replica) {
        leave(replica);
        // The leave of an earlier one with this index may not have fitted in yet.
        Replica former = byIndex.get(Entities.index(update.entity));
        if (former != null) {
            leave(former);
        }
        replica.begin(update.entity, update.prefab);
    }

    private void leave(Replica replica) {
        if (replica.entity != Entities.NONE && byIndex.remove(Entities.index(replica.entity), replica)) {
            listener.left(replica);
        }
        replica.entity = Entities.NONE;
    }

    /** Returns a bit for each that differs now. A change is repeated until it is acknowledged, too. */
    private int copyComponents(Replica replica) {
        int changed = (replica.present ^ update.present) & update.told;
        replica.present ^= changed;
        for (int left = update.present; left != 0; left &= left - 1) {
            int component = Integer.numberOfTrailingZeros(left);
            int from = schema.offsetOf(component);
            int to = schema.offsetOf(component + 1);
            if (!Arrays.equals(update.cells, from, to, replica.cells, from, to)) {
                System.arraycopy(update.cells, from, replica.cells, from, to - from);
                changed |= 1 << component;
            }
        }
        return changed;
    }
}
