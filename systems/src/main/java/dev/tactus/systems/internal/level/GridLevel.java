package dev.tactus.systems.internal.level;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.systems.internal.path.BitGrid;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.Landmarks;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.path.Sweeps;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A grid as zones have changed it. An agent's class is given as the id of its name. */
public final class GridLevel extends LiveLevel {
    /** How many nodes away {@link #nodeNear} looks. */
    public static final int NEAR = 2;

    private static final int DEEPEST_WALL = 128;

    private final GridMap map;
    private final double cellSize;
    private final double cellsPerMetre;
    private final BitGrid walls;
    private final Landmarks landmarks;

    /** Each is made when it is first asked for. Two threads may both make one, and the first to finish is kept. */
    private final AtomicReference<NavLayer[]> layers = new AtomicReference<>(new NavLayer[0]);

    /** A level without zones so far, and with room for this many. */
    public GridLevel(GridMap map, int zoneReserve) {
        super(map, new CellFrame(0, 0, map.cellSize(), map.width(), map.height()), zoneReserve);
        this.map = map;
        cellSize = map.cellSize();
        cellsPerMetre = 1 / cellSize;
        landmarks = Landmarks.of(map);
        walls = walls().ground();
    }

    @Override
    public GridMap map() {
        return map;
    }

    @Override
    public boolean isVisible(float x0, float y0, float z0, float x1, float y1, float z1) {
        return Sweeps.isVisible(walls, x0 / cellSize, z0 / cellSize, x1 / cellSize, z1 / cellSize)
                && solids().firstHit(x0, y0, z0, x1, y1, z1) > 1;
    }

    @Override
    public double firstWall(float x0, float y0, float z0, float x1, float y1, float z1) {
        return Sweeps.firstHit(walls, x0 / cellSize, z0 / cellSize, x1 / cellSize, z1 / cellSize);
    }

    /** The grid for a body, whose width is rounded up to whole cells. It is null for one of more than 126. */
    public @Nullable NavGrid gridFor(int agentClass, float maxSlope, float radius) {
        // A radius of 0.3 must span 6 cells of 0.1, whatever floats make of that.
        double span = Math.max(1, Math.ceil(2 * radius / cellSize - 1e-4));
        return span <= NavGrid.MAX_SPAN
                ? layer(NavLayer.Scope.ALL, agentClass, map.isFlat() ? 90 : maxSlope, (int) span)
                : null;
    }

    /** The grid for bodies that fit in one cell and heed only walls. */
    public NavGrid walls() {
        return layer(NavLayer.Scope.WALLS, 0, 90, 1);
    }

    /** The grid for bodies of the same width that heeds only the map's own walls, and floors. */
    public NavGrid bare(NavGrid grid) {
        return layer(NavLayer.Scope.FLOORS, 0, 90, grid.span());
    }

    /** Whether a body is on ground that its grid allows, all along a line. */
    public boolean isClear(NavGrid grid, float x0, float z0, float x1, float z1, float radius) {
        return Sweeps.isClear(
                grid.ground(),
                x0 * cellsPerMetre,
                z0 * cellsPerMetre,
                x1 * cellsPerMetre,
                z1 * cellsPerMetre,
                radius * cellsPerMetre - slack(Math.max(x0, z0)));
    }

    /** The nearest node that a body can walk to in a straight line, or {@link Cell#NONE}. */
    public int nodeNear(NavGrid grid, float x, float z, float radius) {
        int own = grid.nodeAt(x / cellSize, z / cellSize);
        // A body that fits in a cell can always walk to the middle of its own.
        if (own == Cell.NONE || grid.span() == 1) {
            return grid.isOpen(Cell.column(own), Cell.row(own)) ? own : Cell.NONE;
        }
        int best = Cell.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int ring = 0; ring <= NEAR && best == Cell.NONE; ring++) {
            for (int i = 0; i < (2 * ring + 1) * (2 * ring + 1); i++) {
                int node = Cell.of(
                        Cell.column(own) - ring + i % (2 * ring + 1), Cell.row(own) - ring + i / (2 * ring + 1));
                double distance = Vector2f.distanceSquared(x, z, xOf(grid, node), zOf(grid, node));
                if (distance >= least
                        || !grid.isOpen(Cell.column(node), Cell.row(node))
                        || !isClear(grid, x, z, xOf(grid, node), zOf(grid, node), radius)) {
                    continue;
                }
                best = node;
                least = distance;
            }
        }
        return best;
    }

    /**
     * For a body that reaches into one of a bare grid's walls: the nearest open node within 128, or {@link Cell#NONE}. Unless its middle is
     * in the wall too, that is a node which it can see.
     */
    public int nodeOutOfWall(NavGrid grid, float x, float z) {
        int own = grid.nodeAt(x / cellSize, z / cellSize);
        boolean buried = !grid.ground().isOpen(map.cellAt(x), map.cellAt(z));
        int best = Cell.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int ring = 0; own != Cell.NONE && ring <= DEEPEST_WALL && (ring - 1) * cellSize < least; ring++) {
            for (int down = -ring; down <= ring; down++) {
                for (int across = -ring; across <= ring; across += Math.abs(down) == ring ? 1 : 2 * ring) {
                    if (!grid.isOpen(Cell.column(own) + across, Cell.row(own) + down)) {
                        continue;
                    }
                    int node = Cell.of(Cell.column(own) + across, Cell.row(own) + down);
                    double distance = Vector2f.distance(x, z, xOf(grid, node), zOf(grid, node));
                    if (distance >= least || !(buried || isClear(grid, x, z, xOf(grid, node), zOf(grid, node), 0))) {
                        continue;
                    }
                    best = node;
                    least = distance;
                }
            }
        }
        return best;
    }

    /** A node's x, in metres. */
    public float xOf(NavGrid grid, int node) {
        return (float) ((Cell.column(node) + grid.offset()) * cellSize);
    }

    public float zOf(NavGrid grid, int node) {
        return (float) ((Cell.row(node) + grid.offset()) * cellSize);
    }

    /**
     * Whether a body reaches into a zone that excludes its class, or out of all that allow it. This goes by the true
     * shapes, and not by the cells that stand for them in searches.
     */
    public boolean forbids(int agentClass, float atX, float atZ, float radius) {
        if (!zones().restricts(agentClass)) return false;
        double x = atX / cellSize;
        double z = atZ / cellSize;
        double reach = Math.max(0, radius / cellSize - 4 * slack(Math.max(atX, atZ)));
        for (int tileZ = zones().tileZ((int) (z - reach)); tileZ <= zones().tileZ((int) (z + reach)); tileZ++) {
            for (int tileX = zones().tileX((int) (x - reach)); tileX <= zones().tileX((int) (x + reach)); tileX++) {
                if (meets(Zone.Rule.EXCLUDED, agentClass, tileZ * walls.tilesAcross() + tileX, x, z, reach)) {
                    return true;
                }
            }
        }
        if (!zones().confines(agentClass)) {
            return false;
        }
        return !(isAllowed(agentClass, x - reach, z)
                && isAllowed(agentClass, x + reach, z)
                && isAllowed(agentClass, x, z - reach)
                && isAllowed(agentClass, x, z + reach));
    }

    /** Whether a body that was caught at a place would, on a line, enter a wall or excluded zone that it is not in there. */
    public boolean entersZone(
            int agentClass, float radius, float caughtX, float caughtZ, float x0, float z0, float x1, float z1) {
        double reach = Math.max(1e-6, radius / cellSize - slack(Math.max(x0, z0)));
        double around = reach + (Math.abs(x1 - x0) + Math.abs(z1 - z0)) / cellSize;
        for (int tileZ = zones().tileZ((int) (z0 / cellSize - around));
                tileZ <= zones().tileZ((int) (z0 / cellSize + around));
                tileZ++) {
            for (int tileX = zones().tileX((int) (x0 / cellSize - around));
                    tileX <= zones().tileX((int) (x0 / cellSize + around));
                    tileX++) {
                int tile = tileZ * walls.tilesAcross() + tileX;
                for (int i = 0; i < zones().countOver(tile); i++) {
                    ZoneShape zone = zones().over(tile, i);
                    if (zone.bars(agentClass)
                            && zone.meets(x0 / cellSize, z0 / cellSize, x1 / cellSize, z1 / cellSize, reach)
                            && !zone.meets(caughtX / cellSize, caughtZ / cellSize, reach)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    @Override
    protected long capacity() {
        long capacity = super.capacity();
        for (NavLayer layer : Objects.requireNonNull(layers.get())) {
            capacity += layer.grid.capacity();
        }
        return capacity;
    }

    /** In cells, and under a thousandth near the origin. Rounding must not turn touching into overlapping. */
    private double slack(float coordinate) {
        return 9e-4 + 4 * Math.ulp(coordinate) * cellsPerMetre;
    }

    private boolean isAllowed(int agentClass, double x, double z) {
        return meets(Zone.Rule.ALLOWED, agentClass, zones().tileAt(x, z), x, z, 0.01);
    }

    private boolean meets(Zone.Rule rule, int agentClass, int tile, double x, double z, double reach) {
        for (int i = 0; i < zones().countOver(tile); i++) {
            ZoneShape zone = zones().over(tile, i);
            if (zone.rule == rule
                    && zone.isAround(x, z, reach)
                    && zone.appliesTo(agentClass)
                    && zone.meets(x, z, reach)) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected void repaint() {
        for (NavLayer layer : Objects.requireNonNull(layers.get())) {
            layer.update(edits(), zones());
        }
    }

    private NavGrid layer(NavLayer.Scope scope, int agentClass, float maxSlope, int span) {
        while (true) {
            NavLayer[] known = Objects.requireNonNull(layers.get());
            for (NavLayer layer : known) {
                NavLayer.Key key = layer.key;
                if (key.scope() == scope
                        && key.agentClass() == agentClass
                        && key.span() == span
                        && Float.compare(key.maxSlope(), maxSlope) == 0) {
                    return layer.grid;
                }
            }
            NavLayer[] more = Arrays.copyOf(known, known.length + 1);
            more[known.length] =
                    new NavLayer(new NavLayer.Key(scope, agentClass, maxSlope, span), map, landmarks, zones());
            layers.compareAndSet(known, more);
        }
    }

    /** The level of a world as it is now, for use outside the tick. */
    public static GridLevel of(GridMap map, World world) {
        GridLevel level = new GridLevel(map, 0);
        if (world.types().contains(Zone.TYPE)) level.follow(world);
        return level;
    }

    /** The grid for a prefab's class, or null if the radius is too great. */
    public @Nullable NavGrid gridFor(Prefab prefab, float radius) {
        AgentClass agentClass = prefab.valueOf(AgentClass.TYPE);
        return gridFor(agentClass.name().id(), agentClass.maxSlope(), radius);
    }
}
