package dev.tactus.net.internal.frame;

import dev.tactus.components.motion.Position;
import dev.tactus.components.perception.Team;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.Relevance;
import dev.tactus.net.model.Viewer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The networked entities as of this tick, rounded as for the wire, by the index of their handles. It notes when each part last changed, once for all clients.
 * So a client needs no copy of any value, only the number of the last frame that it has acknowledged for an entity.
 */
public final class ReplicationFrame {
    public final List<ComponentCells> components;
    public final Places places;
    public final Ownerships ties = new Ownerships();

    /** The entities that have gone in this frame. */
    public final LongArrayList gone = new LongArrayList();

    /** Whether some clients may not see some component. */
    public final boolean hasSecrets;

    /** It counts up by one in each tick, also across a restore. */
    public long number;

    public long tick;
    public int[] prefabs = {};

    /** The frame in which each entity's components or carrier last changed. */
    public long[] changes = {};

    private final List<Query> queries;
    private long[] entities = {};

    /** The frames in which each entity came, and was last seen. */
    private long[] entered = {};

    private long[] seen = {};

    /** The indexes in use. */
    private IntArrayList live = new IntArrayList();

    private IntArrayList earlier = new IntArrayList();
    private boolean restored;

    public ReplicationFrame(List<ComponentCells> components, float precision, int capacity) {
        this.components = components;
        places = new Places(precision);
        queries = queriesOf(components);
        hasSecrets = components.stream().anyMatch(each -> each.needs != Clearance.ANYONE);
        grow(capacity + 1);
    }

    public static List<Query> queriesOf(List<ComponentCells> components) {
        return Stream.of(Query.with(Networked.TYPE, Position.TYPE).without(Relevance.TYPE), Query.with(Relevance.TYPE))
                .map(query -> query.optional(Stream.concat(
                                Stream.<ComponentType<?>>of(
                                        Position.TYPE, Viewer.TYPE, Owner.TYPE, Team.TYPE, Attachment.TYPE),
                                components.stream().map(each -> each.type))
                        .distinct()
                        .filter(type -> !query.required().contains(type)
                                && !query.excluded().contains(type))
                        .toArray(ComponentType<?>[]::new)))
                .toList();
    }

    public int capacity() {
        return entities.length;
    }

    public int count() {
        return live.size();
    }

    public long entityAt(int place) {
        return entities[live.getInt(place)];
    }

    public long entityOf(int index) {
        return entities[index];
    }

    public float coordinate(long entity, int axis) {
        return places.metres[3 * Entities.index(entity) + axis];
    }

    public boolean holds(long entity) {
        int index = Entities.index(entity);
        return entity != Entities.NONE && index >= 0 && index < entities.length && entities[index] == entity;
    }

    public boolean isPlaced(long entity) {
        return places.isPlaced(Entities.index(entity));
    }

    /** The next capture compares every value, and takes each move for a jump. */
    public void noteRestore() {
        restored = true;
    }

    /** With the {@link Tick} of a system that watches the components, it reads only the values that have changed. */
    public void capture(WorldView world, long worldTick) {
        Tick watching = world instanceof Tick system && worldTick == tick + 1 && !restored ? system : null;
        number++;
        tick = worldTick;
        IntArrayList before = live;
        live = earlier;
        earlier = before;
        live.clear();
        gone.clear();
        for (int i = 0; i < queries.size(); i++) {
            for (Cursor rows = world.query(queries.get(i)); rows.next(); ) read(world, rows, watching == null);
        }
        for (int i = 0; i < before.size(); i++) {
            if (seen[before.getInt(i)] == number) continue;
            gone.add(entities[before.getInt(i)]);
            entities[before.getInt(i)] = Entities.NONE;
        }
        for (int i = 0; watching != null && i < components.size(); i++) readChanges(watching, components.get(i));
        ties.link(this);
        restored = false;
    }

    /** For a move in this frame that is too short or too regular to be taken for a jump. */
    public void noteJump(long entity) {
        if (holds(entity) && isPlaced(entity)) places.jump(Entities.index(entity), number);
    }

    /** Returns the frame's number. */
    long noteChange(int index) {
        changes[index] = number;
        return number;
    }

    private void read(WorldView world, Rows rows, boolean all) {
        if (rows.has(Position.TYPE)) readPlaces(world, rows);
        for (int row = rows.from(); !rows.has(Position.TYPE) && row < rows.to(); row++) {
            enter(world, rows.entities()[row], false);
        }
        ties.read(rows, this);
        for (int i = 0; i < components.size(); i++) readComponent(rows, components.get(i), all);
    }

    private void readPlaces(WorldView world, Rows rows) {
        long[] handles = rows.entities();
        float[] x = rows.read(Position.X);
        float[] y = rows.read(Position.Y);
        float[] z = rows.read(Position.Z);
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            if (!Float.isFinite(x[row] + y[row] + z[row])) continue;
            int index = Entities.index(handles[row]);
            if (enter(world, handles[row], true)) {
                places.start(index, x[row], y[row], z[row]);
                continue;
            }
            places.move(index, x[row], y[row], z[row], number);
            if (restored) places.jump(index, number);
        }
    }

    /** Returns whether it is new. After a restore, a handle can have been given to an entity of another kind. */
    private boolean enter(WorldView world, long entity, boolean hasPlace) {
        int index = Entities.index(entity);
        if (index >= entities.length) grow(2 * index);
        seen[index] = number;
        live.add(index);
        if (entities[index] == entity
                && places.isPlaced(index) == hasPlace
                && (!restored || prefabs[index] == world.prefabOf(entity).id())) {
            return false;
        }
        if (entities[index] != Entities.NONE) gone.add(entities[index]);
        entities[index] = entity;
        places.clear(index);
        entered[index] = number;
        prefabs[index] = world.prefabOf(entity).id();
        return true;
    }

    /** Of a watched component it reads those that are new to the frame, or with {@code all} everyone's. */
    private void readComponent(Rows rows, ComponentCells part, boolean all) {
        boolean has = rows.has(part.type) && (part.needs != Clearance.SEAT || Ownerships.holdsCharacters(rows));
        boolean everyone = all || !part.isWatched();
        long[] handles = rows.entities();
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            if (!holds(handles[row])) continue;
            int index = Entities.index(handles[row]);
            boolean changed =
                    has ? (everyone || entered[index] == number) && part.read(rows, row, index) : part.drop(index);
            if (changed) part.changes[index] = noteChange(index);
        }
    }

    private void readChanges(Tick watching, ComponentCells part) {
        if (!part.isWatched()) return;
        for (Cursor rows = watching.changed((Component<?>) part.type); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                int index = Entities.index(rows.entities()[row]);
                if (holds(rows.entities()[row]) && part.read(rows, row, index)) part.changes[index] = noteChange(index);
            }
        }
    }

    private void grow(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        prefabs = Arrays.copyOf(prefabs, capacity);

        changes = Arrays.copyOf(changes, capacity);
        seen = Arrays.copyOf(seen, capacity);
        entered = Arrays.copyOf(entered, capacity);
        places.grow(capacity);
        ties.grow(capacity);
        components.forEach(each -> each.grow(capacity));
        live.ensureCapacity(capacity);
        earlier.ensureCapacity(capacity);
        gone.ensureCapacity(capacity);
    }
}
