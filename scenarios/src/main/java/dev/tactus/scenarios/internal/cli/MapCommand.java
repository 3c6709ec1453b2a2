package dev.tactus.scenarios.internal.cli;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.MapFiles;
import dev.tactus.scenarios.internal.text.Json;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "map", description = "Read a map, and print its size and how many cells are blocked.")
final class MapCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A Moving AI .map file.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        GridMap map = MapFiles.read(file);
        if (json) {

            print(Json.line(Json.object(
                    "width", map.width(), "height", map.height(), "blocked", map.blockedCount(), "zones", List.of())));
        } else {
            print("%d x %d cells, %d blocked", map.width(), map.height(), map.blockedCount());
        }
        return 0;
    }
}
