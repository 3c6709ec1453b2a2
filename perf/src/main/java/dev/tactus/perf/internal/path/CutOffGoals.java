package dev.tactus.perf.internal.path;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.formats.maps.PathQuery;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.navigation.Pathfinder;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Goals in a walled yard that cannot be entered, on a map of blocks. The outcome counts the goals found to be cut off. */
final class CutOffGoals {
    private static final int QUERIES = 20;
    private static final int YARD_SIDE = 24;

    private CutOffGoals() {}

    static BenchmarkCase unreachable(Supplier<GridMap> maps) {
        Supplier<Workload> ours = () -> nearestSpots(withYard(maps.get()));
        Supplier<Workload> peer = () -> {
            GridMap map = withYard(maps.get());
            return new GdxPaths(map, queries(map));
        };
        return new BenchmarkCase("unreachable", QUERIES, ours, List.of(new BenchmarkCase.Peer("gdx-ai", peer)));
    }

    /** Our side goes on to find the whole smoothed path to the nearest spot, as a host would ask for it. */
    private static Workload nearestSpots(GridMap map) {
        Pathfinder finder = Pathfinder.of(map);
        List<PathQuery> queries = queries(map);
        return new Workload() {
            private double cutOff;

            @Override
            public void run() {
                for (PathQuery query : queries) {
                    Goal goal = new Goal(map.centreOf(Cell.column(query.to())), map.centreOf(Cell.row(query.to())));
                    if (finder.path(
                                            map.centreOf(Cell.column(query.from())),
                                            map.centreOf(Cell.row(query.from())),
                                            0.3f,
                                            goal)
                                    .outcome()
                            == Outcome.CLOSEST) {
                        cutOff++;
                    }
                }
            }

            @Override
            public double outcome() {
                return cutOff;
            }
        };
    }

    private static GridMap withYard(GridMap map) {
        return GridMap.of(map.width(), map.height(), (column, row) -> {
            int ring = Math.max(Math.abs(column - map.width() / 2), Math.abs(row - map.height() / 2));
            return ring > YARD_SIDE / 2 ? map.isBlocked(column, row) : ring == YARD_SIDE / 2;
        });
    }

    private static List<PathQuery> queries(GridMap map) {
        NavGrid grid = new NavGrid(map);
        SplittableRandom random = new SplittableRandom(4);
        int yard = Cell.of(map.width() / 2, map.height() / 2);
        return Stream.generate(() -> Cell.of(random.nextInt(map.width()), random.nextInt(map.height())))
                .filter(from -> grid.reachableCount(from) > YARD_SIDE * YARD_SIDE)
                .limit(QUERIES)
                .map(from ->
                        new PathQuery(from, grid.reachableCell(yard, random.nextInt(grid.reachableCount(yard))), -1))
                .toList();
    }
}
