package dev.tactus.perf.internal.path;

import dev.tactus.components.map.GridMap;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.formats.maps.PathQuery;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.path.PathSearch;
import java.util.List;

/** The search that navigation uses, without a budget. */
final class TactusPaths implements Workload {
    private final PathSearch search;
    private final List<PathQuery> queries;
    private double total;

    TactusPaths(GridMap map, List<PathQuery> queries) {
        this.search = new PathSearch(new NavGrid(map));
        this.queries = queries;
    }

    @Override
    public void run() {
        for (PathQuery query : queries) {
            search.start(query.from(), query.to());
            search.run(Integer.MAX_VALUE);
            total += search.length();
        }
    }

    @Override
    public double outcome() {
        return total;
    }
}
