package dev.tactus.net.internal.frame;

import dev.tactus.components.motion.Position;
import dev.tactus.components.perception.Team;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.Recipients;
import java.util.ArrayList;
import java.util.List;

/** This tick's events that clients are sent, each with what decides who gets it. */
public final class FrameEvents {
    private static final int RESERVE = 256;

    public final List<Broadcast> kinds;
    private final List<Address> addresses;
    private final int width;
    private final List<Entry> entries = new ArrayList<>();
    private int count;

    /** One event. These objects are reused. */
    public static final class Entry {
        public final long[] cells;
        public int kind;
        public Broadcast broadcast;
        private long holder;
        private long subject;
        private int team;
        private float x;
        private float z;

        private Entry(int width, Broadcast first) {
            cells = new long[width];
            broadcast = first;
        }

        public boolean reaches(ClientIdentity onlooker) {
            return broadcast.to() == Recipients.NEAR
                    ? onlooker.isWithin(broadcast.range(), x, z)
                    : onlooker.clearance(holder, subject, team).allows(Clearance.of(broadcast.to()));
        }
    }

    /** The indexes of an event's first entity field, its x and its z, or -1. */
    private record Address(int entity, int x, int z) {
        static Address of(EventType<?> type) {
            boolean placed = Broadcast.isPlaced(type);
            return new Address(
                    type.fields().stream()
                            .filter(field -> field.kind() == FieldKind.ENTITY)
                            .mapToInt(Field::index)
                            .findFirst()
                            .orElse(-1),
                    placed ? type.field("x").index() : -1,
                    placed ? type.field("z").index() : -1);
        }
    }

    public FrameEvents(List<Broadcast> kinds) {
        this.kinds = kinds;
        width = kinds.stream()
                .mapToInt(kind -> kind.type().fields().size())
                .max()
                .orElse(0);
        addresses = kinds.stream().map(kind -> Address.of(kind.type())).toList();
        while (!kinds.isEmpty() && entries.size() < RESERVE) entries.add(new Entry(width, kinds.get(0)));
    }

    public static Access declare(Access access, List<Broadcast> kinds) {
        kinds.forEach(kind -> access.reads(kind.type()));
        return access.looksUp(Position.TYPE, Team.TYPE, Owner.TYPE, Attachment.TYPE);
    }

    public int count() {
        return count;
    }

    public Entry get(int number) {
        return entries.get(number);
    }

    /** After the frame's own capture. The events of one type keep their order, and the types come in theirs. */
    public void capture(Tick tick, ReplicationFrame frame) {
        count = 0;
        for (int kind = 0; kind < kinds.size(); kind++) {
            Events events = tick.events(kinds.get(kind).type());
            for (int row = 0; row < events.size(); row++) {
                if (count == entries.size()) entries.add(new Entry(width, kinds.get(kind)));
                Entry entry = entries.get(count++);
                fill(entry, kind, events, row);
                address(entry, tick, frame);
            }
        }
    }

    private void fill(Entry entry, int kind, Events events, int row) {
        entry.kind = kind;
        entry.broadcast = kinds.get(kind);
        List<Field<?>> fields = entry.broadcast.type().fields();
        for (int i = 0; i < fields.size(); i++) entry.cells[i] = Quantizer.ofColumn(events.read(fields.get(i)), row, 0);
    }

    /** The frame still knows an entity that has gone in this tick, as that of a death has. */
    private void address(Entry entry, Tick tick, ReplicationFrame frame) {
        Address address = addresses.get(entry.kind);
        long entity = address.entity < 0 ? Entities.NONE : networkedCarrier(entry.cells[address.entity], tick, frame);
        int index = Entities.index(entity);
        if (frame.holds(entity) || (frame.gone.contains(entity) && frame.entityOf(index) == Entities.NONE)) {
            entry.holder = frame.ties.holders[index] == Entities.NONE ? entity : frame.ties.holders[index];
            entry.subject = frame.ties.subjects[index];
            entry.team = frame.ties.teams[index];
            entry.x = frame.isPlaced(entity) ? frame.coordinate(entity, 0) : Float.NaN;
            entry.z = frame.coordinate(entity, 2);
        } else {
            lookUp(entry, entity, tick);
        }
        if (address.x < 0) return;
        entry.x = metres(entry, address.x);
        entry.z = metres(entry, address.z);
    }

    /** What only the server knows of, such as a gun's mechanism, counts as its carrier. */
    private static long networkedCarrier(long entity, Tick tick, ReplicationFrame frame) {
        long found = entity;
        for (int depth = 0;
                depth < Ownerships.DEEPEST && !frame.holds(found) && tick.has(found, Attachment.TYPE);
                depth++) {
            found = tick.get(found, Attachment.CARRIER);
        }
        return frame.holds(found) ? found : entity;
    }

    private static void lookUp(Entry entry, long entity, Tick tick) {
        entry.holder = entity;
        entry.subject = tick.has(entity, Owner.TYPE) ? tick.get(entity, Owner.SUBJECT) : 0;
        entry.team = tick.has(entity, Team.TYPE) ? tick.get(entity, Team.NAME) : 0;
        entry.x = tick.has(entity, Position.TYPE) ? tick.get(entity, Position.X) : Float.NaN;
        entry.z = tick.has(entity, Position.TYPE) ? tick.get(entity, Position.Z) : Float.NaN;
    }

    private static float metres(Entry entry, int axis) {
        long cell = entry.cells[axis];
        return entry.broadcast.type().fields().get(axis).kind() == FieldKind.FLOAT
                ? Quantizer.toFloat(cell, 0)
                : (float) Quantizer.toDouble(cell, 0);
    }
}
