package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.Numbers;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import dev.tactus.systems.path.Cell;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads {@code spawns}, and then tries each in a world, where it shows which components its prefab implies. */
final class SpawnBinder {
    static final List<String> KEYS = List.of("prefab", "count", "at");
    static final String ANYWHERE = "anywhere";

    private static final RandomStream PLACES = RandomStream.named("tactus.spawn");

    private final Checker check;
    private final List<Written> written = new ArrayList<>();
    private final Map<Float, int[]> cellsByRadius = new HashMap<>();

    /** A spawn as the file has it. It has a point, or is anywhere, or else is where its prefab says. */
    private record Written(
            Symbol name, String prefab, int count, Place place, Optional<Position> point, boolean anywhere) {}

    SpawnBinder(Node.Mapping scenario, Checker check) {
        this.check = check;
        List<String> prefabs =
                check.entries(scenario, "prefabs").stream().map(Node.Entry::key).toList();
        long total = 0;
        for (Node.Entry entry : check.entries(scenario, "spawns")) {
            String what = "spawn " + Spelling.quote(entry.key());
            Node.Mapping spec = check.mapping(entry.value(), what, KEYS);
            long count = spec.get("count")
                    .flatMap(node -> check.whole(node, "count", 0, Entities.MAX_COUNT))
                    .orElse(1L);
            total += count;
            if (total > Entities.MAX_COUNT && total - count <= Entities.MAX_COUNT) {
                check.mistakes.add(
                        entry.place(),
                        "with this spawn there are " + total + " entities, and the limit is " + Entities.MAX_COUNT);
            }
            Optional<Node> at = spec.get("at");
            boolean anywhere = at.filter(node -> node instanceof Node.Scalar)
                    .flatMap(node -> check.choice(node, "place (a point is [x, z])", List.of(ANYWHERE)))
                    .isPresent();
            Optional<Position> point =
                    at.filter(node -> !(node instanceof Node.Scalar)).map(this::point);
            Place place = at.map(Node::place).orElse(entry.place());
            check.required(spec, "prefab", what)
                    .flatMap(node -> check.choice(node, "prefab", prefabs))
                    .ifPresent(prefab -> written.add(new Written(
                            PrefabBinder.validName(entry, check), prefab, (int) count, place, point, anywhere)));
        }
    }

    /** A list of two is a point on the ground. */
    private Position point(Node node) {
        Node full = node instanceof Node.Sequence list && list.items().size() == 2
                ? new Node.Sequence(
                        node.place(),
                        List.of(
                                list.items().get(0),
                                new Node.Scalar(node.place(), "0", true, Path.of("")),
                                list.items().get(1)))
                : node;
        return (Position) new RecordBinder(check).bind(Position.TYPE, full, "at");
    }

    Set<String> placedPrefabs() {
        return written.stream()
                .filter(spawn -> spawn.anywhere() || spawn.point().isPresent())
                .map(Written::prefab)
                .collect(Collectors.toSet());
    }

    /** {@code trial} has the scenario's plugins and prefabs, and knows {@link Position}, {@link Body} and {@link Walker}. */
    List<Spawn> bind(Definition scenario, World trial) {
        List<Spawn> spawns = new ArrayList<>();
        for (Written spawn : written) {
            Prefab prefab = Objects.requireNonNull(scenario.prefabs().get(spawn.prefab()));
            long sample = trial.spawn(prefab);
            check.mistakes
                    .attempt(() -> placement(spawn, scenario.map(), trial, sample))
                    .ifPresent(placement -> spawns.add(new Spawn(spawn.name(), prefab, spawn.count(), placement)));
        }
        return spawns;
    }

    private Spawn.Placement placement(Written spawn, Optional<GridMap> map, World trial, long sample) {
        boolean solid = trial.has(sample, Body.TYPE) && trial.has(sample, Position.TYPE);
        float radius = solid ? trial.get(sample, Body.RADIUS) : 0;
        if (map.isPresent()
                && trial.has(sample, Walker.TYPE)
                && radius > map.get().cellSize() / 2) {
            throw mistake(
                    spawn,
                    "walks with a body of radius " + Numbers.brief(radius) + " m, and a walker must fit in one cell of "
                            + Numbers.brief(map.get().cellSize())
                            + " m; make the body smaller, or the map's cellSize larger");
        }
        if (spawn.anywhere()) {

            return anywhere(
                    spawn,
                    map.orElseThrow(() -> mistake(spawn, "is \"anywhere\" on a map, and there is none; add a map")),
                    radius);
        }
        spawn.point().ifPresent(point -> trial.set(sample, point));
        if (solid && map.isPresent()) requireRoom(spawn, map.get(), trial.get(sample, Position.TYPE), radius);
        return (world, entity) -> spawn.point().ifPresent(point -> world.set(entity, point));
    }

    private static void requireRoom(Written spawn, GridMap map, Position at, float radius) {
        if (map.hasRoom(at.x(), at.z(), radius)) return;
        int column = map.cellAt(at.x());
        int row = map.cellAt(at.z());
        String cause = "is so near a wall that its body of radius " + Numbers.brief(radius) + " m reaches in";
        if (map.isBlocked(column, row)) cause = "is in a wall (column " + column + ", row " + row + ")";
        if (column < 0 || row < 0 || column >= map.width() || row >= map.height()) {
            cause = "is outside the map of " + map.width() + " x " + map.height() + " cells";
        }
        throw mistake(
                spawn,
                "at x " + Numbers.brief(at.x()) + ", z " + Numbers.brief(at.z()) + " " + cause
                        + "; move it, or use \"at: anywhere\"");
    }

    private Spawn.Placement anywhere(Written spawn, GridMap map, float radius) {
        // Up to half a cell, a body fits in the middle of every open cell.
        int[] cells = cellsByRadius.computeIfAbsent(
                radius <= map.cellSize() / 2 ? 0 : radius, room -> cellsWithRoom(map, room));
        if (cells.length == 0 && spawn.count() > 0) {

            throw mistake(spawn, "finds no open cell with room for it; open up the map");
        }
        return (world, entity) -> {
            int cell = cells[world.randomInt(PLACES, entity, 0, cells.length)];
            world.set(entity, Position.X, map.centreOf(Cell.column(cell)));
            world.set(entity, Position.Z, map.centreOf(Cell.row(cell)));
        };
    }

    private static int[] cellsWithRoom(GridMap map, float radius) {
        IntArrayList cells = new IntArrayList(map.width() * map.height() - map.blockedCount());
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width(); column++) {
                boolean room = radius == 0
                        ? !map.isBlocked(column, row)
                        : map.hasRoom(map.centreOf(column), map.centreOf(row), radius);
                if (room) cells.add(Cell.of(column, row));
            }
        }
        cells.trim();
        return cells.elements();
    }

    private static BadInputException mistake(Written spawn, String problem) {
        return new BadInputException(
                spawn.place(), "spawn " + Spelling.quote(spawn.name().name()) + " " + problem);
    }
}
