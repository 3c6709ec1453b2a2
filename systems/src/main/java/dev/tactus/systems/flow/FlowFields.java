package dev.tactus.systems.flow;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Lure;
import dev.tactus.ecs.Setup;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.level.ZoneChanges;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.FlowField;
import dev.tactus.systems.internal.path.NavGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lures' fields. Each is a function of its lure and the level alone, so none is part of a snapshot. */
final class FlowFields implements Resettable {
    static final Resource<FlowFields> RESOURCE = Resource.cache("tactus.flow-fields", FlowFields.class);
    static final Query LURES = Query.with(Lure.TYPE, Position.TYPE);

    private final List<Entry> entries = new ArrayList<>();
    private int count;

    /** One lure's field. These objects are reused. */
    static final class Entry {
        final FlowField field;
        final ZoneChanges.Area area;

        @Nullable
        NavGrid grid;

        long lure;
        int goal;
        int range;
        float x;
        float z;
        float reach;

        Entry(FlowField field) {
            this.field = field;
            area = this::isTouched;
        }

        private boolean isTouched(int left, int top, int right, int bottom) {
            int margin = grid == null ? 0 : grid.span();
            return field.meets(left - margin, top - margin, right + margin, bottom + margin);
        }
    }

    FlowFields(Setup setup) {
        LiveLevel level = setup.resource(LiveLevel.RESOURCE);
        List<Lure> lures = setup.prefabs(LURES).stream()
                .map(prefab -> prefab.valueOf(Lure.TYPE))
                .toList();
        // Asking for a grid makes it, so that no tick has to.
        lures.forEach(lure -> level.gridFor(lure.agentClass().id(), lure.maxSlope(), lure.radius()));
        int range = lures.stream()
                .mapToInt(lure -> cellsIn(lure.range(), level))
                .max()
                .orElse(0);
        Stream.generate(() -> new Entry(new FlowField(level.walls(), range)))
                .limit(setup.reserved(LURES))
                .forEach(entries::add);
    }

    @Override
    public void reset() {
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).grid = null;
        }
        count = 0;
    }

    @Nullable
    Entry of(long lure) {
        for (int i = 0; i < count; i++) {
            if (entries.get(i).lure == lure) {
                return entries.get(i);
            }
        }
        return null;
    }

    void update(Tick tick) {
        int before = count;
        count = 0;
        for (Cursor rows = tick.query(LURES); rows.next(); ) {
            for (int i = rows.from(); i < rows.to(); i++) {
                if (count == entries.size()) {
                    entries.add(new Entry(
                            new FlowField(tick.read(LiveLevel.RESOURCE).walls(), 0)));
                }
                update(entries.get(count++), rows, i, tick);
            }
        }
        // One that is not in use misses the edits.
        for (int i = count; i < before; i++) {
            entries.get(i).grid = null;
        }
    }

    private static void update(Entry entry, Rows rows, int row, Tick tick) {
        LiveLevel level = tick.read(LiveLevel.RESOURCE);
        int agentClass = rows.read(Lure.AGENT_CLASS)[row];
        NavGrid grid = level.gridFor(agentClass, rows.read(Lure.MAX_SLOPE)[row], rows.read(Lure.RADIUS)[row]);
        entry.lure = rows.entities()[row];
        entry.x = rows.read(Position.X)[row];
        entry.z = rows.read(Position.Z)[row];
        entry.reach = rows.read(Lure.REACH)[row];
        int goal = grid == null ? Cell.NONE : goalOf(entry, grid, level, rows.read(Lure.RADIUS)[row]);
        int range = cellsIn(rows.read(Lure.RANGE)[row], level);
        boolean current = Objects.equals(grid, entry.grid)
                && goal == entry.goal
                && range == entry.range
                && !level.edits().touch(agentClass, entry.area);
        entry.grid = grid;
        entry.goal = goal;
        entry.range = range;
        if (current || grid == null) {
            return;
        }
        int capacity = entry.field.capacity();
        entry.field.build(grid, goal, range);
        if (entry.field.capacity() > capacity) {
            tick.reportGrowth("flow field", entry.field.capacity());
        }
    }

    /** A lure where its followers may not be draws them to the nearest place where they may. */
    private static int goalOf(Entry entry, NavGrid grid, LiveLevel level, float radius) {
        int node = level.nodeNear(grid, entry.x, entry.z, radius);
        return node != Cell.NONE ? node : level.nodeOutOfWall(grid, entry.x, entry.z);
    }

    private static int cellsIn(float metres, LiveLevel level) {
        return (int) Math.min(GridMap.MAX_SIDE, Math.ceil(metres / level.map().cellSize()));
    }
}
