package dev.tactus.perf.internal.path;

import dev.tactus.components.map.GridMap;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.FlowField;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.path.PathSearch;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Many agents with one goal. Each side finds every agent's way and its first step, and the outcome is the total length. */
final class SharedGoal implements Workload {
    private static final int AGENTS = 5000;

    private final NavGrid grid;
    private final int goal;
    private final int[] starts;
    private final @Nullable FlowField field;
    private final PathSearch search;
    private double total;
    private long steps;

    private SharedGoal(GridMap map, boolean flows) {
        grid = new NavGrid(map);
        search = new PathSearch(grid);
        field = flows ? new FlowField(grid, GridMap.MAX_SIDE) : null;
        SplittableRandom random = new SplittableRandom(4);
        goal = IntStream.generate(() -> Cell.of(random.nextInt(map.width()), random.nextInt(map.height())))
                .filter(cell -> grid.reachableCount(cell) > map.width() * map.height() / 4)
                .findFirst()
                .orElseThrow();
        starts = random.ints(AGENTS, 0, grid.reachableCount(goal))
                .map(index -> grid.reachableCell(goal, index))
                .toArray();
    }

    static BenchmarkCase flow(Supplier<GridMap> map) {
        return new BenchmarkCase(
                "flow",
                AGENTS,
                () -> new SharedGoal(map.get(), true),
                List.of(new BenchmarkCase.Peer("each", () -> new SharedGoal(map.get(), false))));
    }

    @Override
    public void run() {
        total = 0;
        if (field != null) {
            field.build(grid, goal, GridMap.MAX_SIDE);
        }
        for (int start : starts) {
            if (field != null) {
                total += field.cost(start);
                steps += field.next(start);
            } else {
                search.start(start, goal);
                search.run(Integer.MAX_VALUE);
                total += search.cost();
                steps += search.point(Math.min(1, search.pointCount() - 1));
            }
        }
    }

    /** To the cell, since the two round a diagonal differently. */
    @Override
    public double outcome() {
        return steps > 0 ? Math.rint(total) : Double.NaN;
    }
}
