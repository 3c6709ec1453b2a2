package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Applies state messages to a client's replicas. A datagram that is older than the last is passed over. So is an update that has overtaken the name of one of its
 * symbols. Neither datagram is acknowledged, so the server sends what it held again.
 */
final class DatagramDecoder {
    /** In ticks: how long a leave waits at most for the view to reach it. */
    private static final int LONGEST_LINGER = 16;

    final TypeMapping typeMapping;
    final ReplicaItem item;
    final Int2ObjectMap<Replica> byIndex;
    final Replica[] slots;

    /** Of the last datagram. Its frame counts up from wherever the first one's sequence was, also when the world goes back. */
    long tick = -1;

    long frame;
    long lastInput;

    /** For how many ticks beyond that the server had this client's inputs, or {@link Session#NO_LEAD}. */
    long lead = Session.NO_LEAD;

    /** The last frame as of which the client's own entity is known whole. */
    long ownFrame = Long.MIN_VALUE;

    /** The sequence of the last datagram that was applied whole. */
    int acknowledged;

    /** A bit for each of the datagrams before that, which is set if it was applied whole too. */
    long earlier;

    boolean anyAcknowledged;

    private final ReplicaListener listener;
    private final WireSchema schema;
    private final EntityUpdate update;
    private final IntArrayList changed;
    /** Those whose leave is later than what is being drawn. */
    private final ObjectArrayList<Replica> lingering;

    private double drawn = Double.POSITIVE_INFINITY;
    private boolean hasFrame;

    DatagramDecoder(TypeMapping typeMapping, ReplicaListener listener) {
        this.typeMapping = typeMapping;
        this.listener = listener;
        schema = typeMapping.schema;
        item = new ReplicaItem(typeMapping);
        slots = Stream.generate(() -> new Replica(this)).limit(schema.maxKnown).toArray(Replica[]::new);
        byIndex = new Int2ObjectOpenHashMap<>(schema.maxKnown);
        update = new EntityUpdate(schema);
        lingering = new ObjectArrayList<>(schema.maxKnown);
        changed = new IntArrayList(schema.components.size());
    }

    Stream<Replica> replicas() {
        return Stream.of(slots).filter(replica -> replica.entity != Entities.NONE);
    }

    long tickOf(long other) {
        return tick - frame + other;
    }

    /** Reads a message's sequence. */
    long frameOf(BitReader in) {
        long sequence = in.read(Protocol.SEQUENCE_BITS);
        if (!hasFrame) frame = sequence;
        hasFrame = true;
        return Protocol.unwrapped(sequence, frame);
    }

    /** Returns whether there is more to acknowledge now. */
    boolean apply(BitReader in, long own) {
        long number = frameOf(in);
        if (tick >= 0 && number <= frame) return false;
        long expected = tickOf(number);
        boolean isFirst = tick < 0;
        frame = number;
        tick = in.unsigned() & Long.MAX_VALUE;
        if (!isFirst && tick != expected) listener.restored(tick);
        long input = in.unsigned();
        lead = in.flag() ? in.signed() : Session.NO_LEAD;
        int slotBits = readScales(in);
        boolean whole = true;
        boolean ownWhole = true;
        for (int kind = Protocol.readKind(in); kind != Protocol.END; kind = Protocol.readKind(in)) {
            if (applyItem(in, kind, slotAt(in, slotBits), frame)) continue;
            whole = false;
            ownWhole &= update.entity != own;
        }
        boolean current = in.flag() && ownWhole;
        if (current) ownFrame = frame;
        if (current || !byIndex.containsKey(Entities.index(own))) lastInput = input;
        in.requireEnd();
        if (whole) acknowledge();
        show(Math.max(drawn, (double) (frame - LONGEST_LINGER)));
        return whole;
    }

    /** Tells of each slot that it has taken. The names of their symbols have come ahead on the same stream. */
    void applyBulk(BitReader in, IntConsumer taken) {
        long number = frameOf(in);
        in.unsigned();
        int slotBits = readScales(in);
        for (int kind = Protocol.readKind(in); kind != Protocol.END; kind = Protocol.readKind(in)) {
            int slot = slotAt(in, slotBits);
            applyItem(in, kind, slot, number);
            taken.accept(slot);
        }
        in.requireEnd();
    }

    /** Notes the frame that is drawn. An entity stays until that reaches its leave, so that a player sees what the server rewinds to. */
    void show(double viewFrame) {
        drawn = viewFrame;
        for (int i = 0; i < lingering.size(); i++) {
            if (lingering.get(i).leavesAt <= viewFrame) leave(lingering.get(i--));
        }
    }

    void leaveAll() {
        for (Replica replica : slots) leave(replica);
    }

    private int readScales(BitReader in) {
        int slotBits = (int) in.read(Protocol.WIDTH_BITS);
        update.readOrigin(in);
        return slotBits;
    }

    private int slotAt(BitReader in, int bits) {
        long slot = in.read(bits);
        if (slot >= slots.length) throw new ProtocolException("a slot is out of range");
        return (int) slot;
    }

    /** Returns false if it had to be passed over. Large updates and datagrams overtake each other, so an item can be outdated. */
    private boolean applyItem(BitReader in, int kind, int slot, long number) {
        Replica replica = slots[slot];
        if (kind == Protocol.LEAVE) {
            applyLeave(replica, number, number - in.read(Protocol.LEAVE_AGE_BITS));
            return true;
        }
        if (!update.read(in, kind, replica.entity, number)) return false;
        Replica former = byIndex.get(Entities.index(update.entity));
        if (number < replica.frame || (former != null && number < former.updated)) return true;
        if (update.entity == Entities.NONE) throw new ProtocolException("an update is for no entity");
        if (replica.leavesAt != Replica.STAYS) leave(replica);
        replica.frame = number;
        replica.updated = number;
        applyUpdate(replica);
        return true;
    }

    private void applyLeave(Replica replica, long number, long since) {
        if (number < replica.frame || replica.leavesAt != Replica.STAYS) return;
        replica.frame = number;
        if (since <= drawn || replica.entity == Entities.NONE) {
            leave(replica);
        } else {
            replica.leavesAt = since;
            lingering.add(replica);
        }
    }

    private void acknowledge() {
        int ahead = (char) (frame - acknowledged);
        earlier = anyAcknowledged && ahead <= Protocol.ACKED_BITS ? (earlier << 1 | 1) << (ahead - 1) : 0;
        acknowledged = (char) frame;
        anyAcknowledged = true;
    }

    private void applyUpdate(Replica replica) {
        // An enter is repeated until it is acknowledged, and so is a change.
        boolean fresh = replica.entity != update.entity;
        if (fresh) begin(replica);
        boolean moved = update.placed && replica.track.add(replica.frame, update);
        boolean attached = update.hasCarrier && replica.carrier != update.carrier;
        if (attached) replica.carrier = update.carrier;
        copyParts(replica);
        if (fresh) {
            byIndex.put(Entities.index(replica.entity), replica);
            listener.entered(replica);
            return;
        }
        if (moved) listener.changed(replica, Position.TYPE);
        if (attached) listener.attached(replica);
        for (int i = 0; i < changed.size(); i++) {
            ComponentType<?> type = typeMapping.components[changed.getInt(i)];
            if (type instanceof Component<?> component) listener.changed(replica, component);
            if (type instanceof ListComponent<?> list) listener.listChanged(replica, list);
        }
    }

    private void copyParts(Replica replica) {
        changed.clear();
        for (int i = 0; i < update.told.size(); i++) {
            int part = update.told.getInt(i);
            WireType type = schema.components.get(part);
            if ((typeMapping.components[part] != null || type.predicted())
                    && replica.parts.copy(part, update.parts, type.width())) {
                changed.add(part);
            }
        }
    }

    private void begin(Replica replica) {
        leave(replica);
        // The leave of an earlier one with this index may not have fitted in yet.
        Replica former = byIndex.get(Entities.index(update.entity));
        if (former != null) {
            former.frame = Math.max(former.frame, replica.frame);
            leave(former);
        }
        replica.begin(update.entity, update.prefab);
    }

    private void leave(Replica replica) {
        if (replica.entity != Entities.NONE && byIndex.remove(Entities.index(replica.entity), replica)) {
            listener.left(replica);
        }
        if (replica.leavesAt != Replica.STAYS) lingering.remove(replica);
        replica.leavesAt = Replica.STAYS;
        replica.entity = Entities.NONE;
    }
}
