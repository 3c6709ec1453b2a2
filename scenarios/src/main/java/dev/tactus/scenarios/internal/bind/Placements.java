package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.internal.text.Numbers;
import dev.tactus.systems.path.Cell;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Turns where a spawn goes into the code that puts it there, and refuses a place that has no room for its body. */
final class Placements {
    private static final RandomStream PLACES = RandomStream.named("tactus.spawn");

    private final Optional<GridMap> map;
    private final World trial;
    private final Map<Float, int[]> cellsByRadius = new HashMap<>();

    /** {@code trial} has the scenario's plugins and prefabs, and so shows which components a prefab implies. */
    Placements(Optional<GridMap> map, World trial) {
        this.map = map;
        this.trial = trial;
    }

    /** {@code refusal} makes the exception for a problem, which continues a sentence about the spawn. */
    Spawn.Placement of(Prefab prefab, Where where, Function<String, BadInputException> refusal) {
        long sample = trial.spawn(prefab);
        boolean solid = map.isPresent() && has(sample, Body.TYPE) && has(sample, Position.TYPE);
        float radius = solid ? trial.get(sample, Body.RADIUS) : 0;
        if (solid && has(sample, Walker.TYPE)) requireWalkable(radius, refusal);
        if (where instanceof Where.Box box && !solid) return (world, entity) -> placeBetween(box, world, entity);
        if (where instanceof Where.Box || where instanceof Where.Anywhere) return onCells(where, radius, refusal);
        if (where instanceof Where.Point point) {
            if (solid) requireRoom(point.at(), radius, refusal);
            return (world, entity) -> world.set(entity, point.at());
        }
        if (solid && where instanceof Where.AsPrefab) requireRoom(trial.get(sample, Position.TYPE), radius, refusal);
        return (world, entity) -> {};
    }

    private boolean has(long sample, Component<?> type) {
        return trial.types().contains(type) && trial.has(sample, type);
    }

    private void requireWalkable(float radius, Function<String, BadInputException> refusal) {
        float cellSize = map.orElseThrow().cellSize();
        if (radius <= cellSize / 2) return;
        throw refusal.apply(
                "walks with a body of radius " + Numbers.brief(radius) + " m, and a walker must fit in one cell of "
                        + Numbers.brief(cellSize) + " m; make the body smaller, or the map's cellSize larger");
    }

    private void requireRoom(Position at, float radius, Function<String, BadInputException> refusal) {
        GridMap grid = map.orElseThrow();
        if (grid.hasRoom(at.x(), at.z(), radius)) return;
        int column = grid.cellAt(at.x());
        int row = grid.cellAt(at.z());
        String cause = "is so near a wall that its body of radius " + Numbers.brief(radius) + " m reaches in";
        if (grid.isBlocked(column, row)) cause = "is in a wall (column " + column + ", row " + row + ")";
        if (column < 0 || row < 0 || column >= grid.width() || row >= grid.height()) {
            cause = "is outside the map of " + grid.width() + " x " + grid.height() + " cells";
        }
        throw refusal.apply("at x " + Numbers.brief(at.x()) + ", z " + Numbers.brief(at.z()) + " " + cause
                + "; move it, or use \"at: anywhere\"");
    }

    private Spawn.Placement onCells(Where where, float radius, Function<String, BadInputException> refusal) {
        GridMap grid = map.orElseThrow(() -> refusal.apply(
                "is \"anywhere\" on a map, and there is none; add a map, or give {from: [x, z], to: [x, z]}"));
        // Up to half a cell, a body fits in the middle of every open cell.
        int[] roomy = cellsByRadius.computeIfAbsent(
                radius <= grid.cellSize() / 2 ? 0 : radius, room -> cellsWithRoom(grid, room));
        int[] cells = where instanceof Where.Box box
                ? IntStream.of(roomy).filter(cell -> holds(box, grid, cell)).toArray()
                : roomy;
        if (cells.length == 0) throw refusal.apply("finds no open cell with room for it; open up the map");
        return (world, entity) -> {
            if (where instanceof Where.Box box) placeBetween(box, world, entity); // For the height.
            int cell = cells[world.randomInt(PLACES, entity, 0, cells.length)];
            world.set(entity, Position.X, grid.centreOf(Cell.column(cell)));
            world.set(entity, Position.Z, grid.centreOf(Cell.row(cell)));
        };
    }

    private static boolean holds(Where.Box box, GridMap grid, int cell) {
        float x = grid.centreOf(Cell.column(cell));
        float z = grid.centreOf(Cell.row(cell));
        return (x - box.from().x()) * (x - box.to().x()) <= 0
                && (z - box.from().z()) * (z - box.to().z()) <= 0;
    }

    private static void placeBetween(Where.Box box, World world, long entity) {
        world.set(entity, Position.X, between(box.from().x(), box.to().x(), world.randomFloat(PLACES, entity, 1)));
        world.set(entity, Position.Y, between(box.from().y(), box.to().y(), world.randomFloat(PLACES, entity, 2)));
        world.set(entity, Position.Z, between(box.from().z(), box.to().z(), world.randomFloat(PLACES, entity, 3)));
    }

    private static float between(double from, double to, float share) {
        return (float) (from + (to - from) * share);
    }

    private static int[] cellsWithRoom(GridMap grid, float radius) {
        IntArrayList cells = new IntArrayList(grid.width() * grid.height() - grid.blockedCount());
        for (int row = 0; row < grid.height(); row++) {
            for (int column = 0; column < grid.width(); column++) {
                boolean room = radius == 0
                        ? !grid.isBlocked(column, row)
                        : grid.hasRoom(grid.centreOf(column), grid.centreOf(row), radius);
                if (room) cells.add(Cell.of(column, row));
            }
        }
        cells.trim();
        return cells.elements();
    }
}
