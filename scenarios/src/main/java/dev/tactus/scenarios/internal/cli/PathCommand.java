package dev.tactus.scenarios.internal.cli;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.MapFiles;
import dev.tactus.scenarios.internal.maps.PathQuery;
import dev.tactus.systems.path.NavGrid;
import dev.tactus.systems.path.PathSearch;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "path", description = "Print the optimal grid length of each query, as CSV.")
final class PathCommand extends Subcommand {
    @Parameters(paramLabel = "MAP", description = "A Moving AI .map file.")
    private Path mapFile = Path.of("");

    @Option(names = "--queries", required = true, paramLabel = "F.scen", description = "A Moving AI .scen file.")
    private Path queryFile = Path.of("");

    @Override
    public Integer call() {
        GridMap map = MapFiles.read(mapFile);
        List<PathQuery> queries = PathQuery.read(queryFile, map);
        PathSearch search = new PathSearch(new NavGrid(map));
        print("status,length");
        for (PathQuery query : queries) {
            search.start(query.from(), query.to());
            search.run(Integer.MAX_VALUE);
            if (search.status() == PathSearch.Status.REACHED) print("reached,%.6f", search.length());
            else print("unreachable,-1");
        }
        return 0;
    }
}
