package dev.tactus.systems.internal.grid;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.surface.Location;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.components.surface.RouteField;
import dev.tactus.components.surface.RouteSearch;
import dev.tactus.systems.internal.level.GridLevel;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Answers for a grid with its zones. It has one surface, so it goes by no y, and a location's surface is its node. */
public final class GridQuery implements NavQuery {
    private static final int MOST_PARTS = 4096;

    final GridLevel level;
    private final GridMap map;
    private final double cellSize;

    public GridQuery(GridLevel level) {
        this.level = level;
        map = level.map();
        cellSize = map.cellSize();
    }

    @Nullable
    NavGrid gridOf(Mover mover) {
        if (mover.keptBy(this) instanceof NavGrid kept) return kept;
        NavGrid grid = mover.heedsZones()
                ? level.gridFor(mover.agentClass(), mover.maxSlope(), mover.radius())
                : level.walls();
        mover.keep(this, grid);
        return grid;
    }

    boolean take(NavGrid grid, int node, Location into) {
        if (node == Cell.NONE) return false;
        float x = level.xOf(grid, node);
        float z = level.zOf(grid, node);
        into.set(x, map.heightAt(x, z), z, node);
        return true;
    }

    @Override
    public float heightAt(float x, float y, float z) {
        return map.heightAt(x, z);
    }

    @Override
    public boolean isFlat() {
        return map.isFlat();
    }

    @Override
    public float resolution() {
        return map.cellSize();
    }

    @Override
    public boolean admits(Mover mover) {
        return gridOf(mover) != null;
    }

    @Override
    public boolean locate(Mover mover, float x, float y, float z, Location into) {
        NavGrid grid = gridOf(mover);
        into.set(x, map.heightAt(x, z), z, grid == null ? Cell.NONE : level.nodeNear(grid, x, z, mover.radius()));
        return into.surface != Cell.NONE;
    }

    @Override
    public boolean nearest(Mover mover, float x, float y, float z, Location into) {
        NavGrid grid = gridOf(mover);
        return grid != null && take(grid, level.nodeOutOfWall(grid, x, z), into);
    }

    @Override
    public boolean connects(Mover mover, Location from, Location to) {
        NavGrid grid = gridOf(mover);
        return grid != null && grid.connects(from.surface, to.surface);
    }

    @Override
    public boolean nearestReachable(Mover mover, Location from, float x, float y, float z, Location into) {
        NavGrid grid = gridOf(mover);
        return grid != null
                && grid.reachableCount(from.surface) > 0
                && take(grid, grid.nearestReachable(from.surface, x / cellSize, z / cellSize), into);
    }

    @Override
    public boolean randomReachable(Mover mover, Location from, long bits, Location into) {
        NavGrid grid = gridOf(mover);
        int others = grid == null ? 0 : grid.reachableCount(from.surface) - 1;
        if (grid == null || others < 1) return false;
        int node = grid.reachableCell(from.surface, (int) Math.multiplyHigh(bits >>> 1, 2L * others));
        // The last node stands in for the own one.
        return take(grid, node == from.surface ? grid.reachableCell(from.surface, others) : node, into);
    }

    @Override
    public boolean isClear(Mover mover, float x, float y, float z, float toX, float toZ, float radius) {
        NavGrid grid = gridOf(mover);
        return grid != null && level.isClear(grid, x, z, toX, toZ, radius);
    }

    /** A body that is where it may not be is stopped by walls alone, at its middle. */
    @Override
    public void move(Mover mover, float x, float y, float z, Vector2f by) {
        if (isClear(mover, x, y, z, x + by.x, z + by.y, mover.radius())) return;
        NavGrid own = gridOf(mover);
        if (own != null && fits(mover, x, y, z)) slide(own, mover.radius(), x, z, by);
        else slide(level.walls(), 0, x, z, by);
    }

    /** Every wall runs along an axis, so what is left of a part that is blocked runs along the other, unless it has caught a corner. */
    private void slide(NavGrid grid, float radius, float fromX, float fromZ, Vector2f by) {
        int parts = (int) Math.min(MOST_PARTS - 1, 8 * by.length() / cellSize) + 1;
        float stepX = by.x / parts;
        float stepZ = by.y / parts;
        float x = fromX;
        float z = fromZ;
        for (int part = 0; part < parts; part++) {
            boolean both = level.isClear(grid, x, z, x + stepX, z + stepZ, radius);
            if (!both && roundCorner(grid, radius, x, z, by.set(stepX, stepZ))) {
                x += by.x;
                z += by.y;
                continue;
            }
            if (both || level.isClear(grid, x, z, x + stepX, z, radius)) x += stepX;
            if (both || level.isClear(grid, x, z, x, z + stepZ, radius)) z += stepZ;
        }
        by.set(x - fromX, z - fromZ);
    }

    /** Turns a step along the tangent at the corner of a cell that the body is about to touch, if that is clear. */
    private boolean roundCorner(NavGrid grid, float radius, float x, float z, Vector2f step) {
        float reach = radius + step.length();
        for (int row = map.cellAt(z - reach) + 1; row <= map.cellAt(z + reach); row++) {
            for (int column = map.cellAt(x - reach) + 1; column <= map.cellAt(x + reach); column++) {
                float toX = (float) (column * cellSize - x);
                float toZ = (float) (row * cellSize - z);
                float squared = toX * toX + toZ * toZ;
                float into = (step.x * toX + step.y * toZ) / squared;
                if (squared > reach * reach || !(into > 0) || !GridWalls.isCorner(grid.ground(), column, row)) continue;
                float alongX = step.x - into * toX;
                float alongZ = step.y - into * toZ;
                if (!level.isClear(grid, x, z, x + alongX, z + alongZ, radius)) continue;
                step.set(alongX, alongZ);
                return true;
            }
        }
        return false;
    }

    @Override
    public void walls(Mover mover, float x, float y, float z, float distance, WallSink sink) {
        NavGrid grid = gridOf(mover);
        if (grid != null) GridWalls.near(grid.ground(), map, x, z, distance, sink);
    }

    @Override
    public double ray(float x0, float y0, float z0, float x1, float y1, float z1) {
        return level.firstHit(x0, y0, z0, x1, y1, z1);
    }

    @Override
    public double rayToWalls(float x0, float y0, float z0, float x1, float y1, float z1) {
        return level.firstWall(x0, y0, z0, x1, y1, z1);
    }

    @Override
    public boolean isVisible(float x0, float y0, float z0, float x1, float y1, float z1) {
        return level.isVisible(x0, y0, z0, x1, y1, z1);
    }

    @Override
    public boolean isPit(float x, float y, float z) {
        return level.hasZones() && level.isPit(x, y, z);
    }

    @Override
    public float slopeAt(float x, float y, float z) {
        return map.slope(map.cellAt(x), map.cellAt(z));
    }

    @Override
    public float costAt(Mover mover, float x, float y, float z) {
        NavGrid grid = gridOf(mover);
        int column = Math.max(0, Math.min(map.width() - 1, map.cellAt(x)));
        int row = Math.max(0, Math.min(map.height() - 1, map.cellAt(z)));
        return grid == null ? 1 : Math.max(1, grid.cost(column, row) / (float) NavGrid.PLAIN);
    }

    @Override
    public boolean hasZones() {
        return level.hasZones();
    }

    @Override
    public boolean forbids(Mover mover, float x, float y, float z) {
        return level.forbids(mover.agentClass(), x, z, mover.radius());
    }

    @Override
    public boolean pointIn(long zone, float across, float down, Location into) {
        return level.pointOf(zone, across, down, into);
    }

    @Override
    public boolean isIn(long zone, float x, float y, float z) {
        return level.isIn(zone, x, y, z);
    }

    @Override
    public boolean wasEdited() {
        return !level.edits().isEmpty();
    }

    @Override
    public boolean mayHaveOpened(Mover mover) {
        return level.edits().open(mover.agentClass());
    }

    @Override
    public boolean touches(Mover mover, float x0, float z0, float x1, float z1, float distance) {
        return level.edits()
                .touch(
                        mover.agentClass(),
                        x0 / cellSize,
                        z0 / cellSize,
                        x1 / cellSize,
                        z1 / cellSize,
                        distance / cellSize);
    }

    /** Asking for the grids makes them, so that no tick has to. */
    @Override
    public RouteSearch newSearch(List<Mover> movers) {
        Stream<NavGrid> grids = movers.stream()
                .flatMap(mover -> Stream.ofNullable(gridOf(mover)))
                .flatMap(grid -> Stream.of(grid, level.bare(grid)));
        return new PathPlanner(
                level,
                Stream.concat(Stream.of(level.walls()), grids)
                        .max(Comparator.comparingInt(NavGrid::turningCells))
                        .orElseThrow());
    }

    @Override
    public RouteField newField(float range) {
        return new GridField(this, range);
    }

    @Override
    public void reset() {
        // The level under it is restored.
    }
}
