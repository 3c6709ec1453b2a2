package dev.tactus.net.internal.session;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Replicated;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The networked entities as of this tick, rounded as for the wire, by the index of their handles. It notes when each part last changed, once for all clients.
 * So a client needs no copy of any value, only the number of the last frame that it has acknowledged for an entity.
 */
public final class ReplicationFrame {
    public final Query query;
    public final List<Replicated> components;

    /** It counts up by one in each tick, also across a restore. */
    long number;

    long tick;

    /** It changes when the handles so far have lost their meaning. */
    int epoch;

    long[] entities = {};
    int[] prefabs = {};

    /** Three for each entity. */
    float[] places = {};

    long[] steps = {};
    boolean[] moving = {};

    /** For each entity, the frame in which its position last changed, and then that of each component. */
    long[] changes = {};

    /** For each entity, a bit for each component that it has. */
    int[] present = {};

    long[] cells = {};
    final int width;
    final float precision;

    /** The indexes in use, and the entities that have gone in this frame. */
    IntArrayList live = new IntArrayList();

    final LongArrayList gone = new LongArrayList();

    private IntArrayList earlier = new IntArrayList();
    private long[] seen = {};

    public ReplicationFrame(List<Replicated> components, float precision, int capacity) {
        this.components = components;
        this.precision = precision;
        query = queryOf(components);
        width = components.stream()
                .mapToInt(each -> each.type().fields().size())
                .sum();
        grow(capacity + 1);
    }

    public static Query queryOf(List<Replicated> components) {
        return Query.with(Networked.TYPE, Position.TYPE)
                .optional(components.stream().map(Replicated::type).toArray(ComponentType<?>[]::new));
    }

    public int capacity() {
        return entities.length;
    }

    public long number() {
        return number;
    }

    public int count() {
        return live.size();
    }

    public long entityAt(int place) {
        return entities[live.getInt(place)];
    }

    public float coordinate(long entity, int axis) {
        return places[3 * Entities.index(entity) + axis];
    }

    public boolean holds(long entity) {
        int index = Entities.index(entity);
        return entity != Entities.NONE && index >= 0 && index < entities.length && entities[index] == entity;
    }

    public void forget() {
        epoch++;
        Arrays.fill(entities, Entities.NONE);
        live.clear();
    }

    public void capture(WorldView world, long worldTick) {
        number++;
        tick = worldTick;
        IntArrayList before = live;
        live = earlier;
        earlier = before;
        live.clear();
        gone.clear();
        for (Cursor rows = world.query(query); rows.next(); ) {
            place(world, rows);
            for (int component = 0, offset = 0;
                    component < components.size();
                    offset += components.get(component++).type().fields().size()) {
                fill(rows, component, offset);
            }
        }
        for (int i = 0; i < before.size(); i++) {
            if (seen[before.getInt(i)] != number) {
                gone.add(entities[before.getInt(i)]);
                entities[before.getInt(i)] = Entities.NONE;
            }
        }
    }

    int changeOf(int index, int part) {
        return index * (components.size() + 1) + part;
    }

    private void place(WorldView world, Rows rows) {
        long[] handles = rows.entities();
        float[] x = rows.read(Position.X);
        float[] y = rows.read(Position.Y);
        float[] z = rows.read(Position.Z);
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            if (!Float.isFinite(x[row] + y[row] + z[row])) {
                continue;
            }
            int index = Entities.index(handles[row]);
            if (index >= entities.length) {
                grow(2 * index);
            }
            boolean fresh = entities[index] != handles[row];
            if (fresh) {
                if (entities[index] != Entities.NONE) {
                    gone.add(entities[index]);
                }
                entities[index] = handles[row];
                prefabs[index] = world.prefabOf(handles[row]).id();
            }
            seen[index] = number;
            live.add(index);
            // Clients extrapolate only what moves, so stopping is a change too.
            boolean moves = !fresh
                    && (places[3 * index] != x[row]
                            || places[3 * index + 1] != y[row]
                            || places[3 * index + 2] != z[row]);
            int stepped = round(3 * index, x[row]) + round(3 * index + 1, y[row]) + round(3 * index + 2, z[row]);
            if (stepped > 0 || moves != moving[index]) {
                changes[changeOf(index, 0)] = number;
            }
            moving[index] = moves;
        }
    }

    /** Returns 1 if it is now on another step. */
    private int round(int at, float metres) {
        long before = steps[at];
        places[at] = metres;
        steps[at] = Quantizer.ofFloat(metres, precision);
        return steps[at] == before ? 0 : 1;
    }

    private void fill(Rows rows, int component, int offset) {
        Replicated part = components.get(component);
        int bit = 1 << component;
        int has = rows.has(part.type()) ? bit : 0;
        long[] handles = rows.entities();
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            int index = Entities.index(handles[row]);
            if (index < present.length && (present[index] & bit) != has) {
                present[index] ^= bit;
                changes[changeOf(index, component + 1)] = number;
            }
        }
        for (int field = 0; has != 0 && field < part.type().fields().size(); field++) {
            Object column = rows.read(part.type().fields().get(field));
            for (int row = rows.from(), end = rows.to(); row < end; row++) {
                int index = Entities.index(handles[row]);
                long cell = Quantizer.ofColumn(column, row, part.precision());
                if (index < present.length && cells[index * width + offset + field] != cell) {
                    cells[index * width + offset + field] = cell;
                    changes[changeOf(index, component + 1)] = number;
                }
            }
        }
    }

    private void grow(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        prefabs = Arrays.copyOf(prefabs, capacity);
        places = Arrays.copyOf(places, 3 * capacity);
        steps = Arrays.copyOf(steps, 3 * capacity);
        moving = Arrays.copyOf(moving, capacity);
        changes = Arrays.copyOf(changes, changeOf(capacity, 0));
        present = Arrays.copyOf(present, capacity);
        cells = Arrays.copyOf(cells, capacity * width);
        seen = Arrays.copyOf(seen, capacity);
        live.ensureCapacity(capacity);
        earlier.ensureCapacity(capacity);
        gone.ensureCapacity(capacity);
    }
}
