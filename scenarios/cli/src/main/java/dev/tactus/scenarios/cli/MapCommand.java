package dev.tactus.scenarios.cli;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tiled.ObjectNames;
import dev.tactus.scenarios.formats.tiled.TiledMap;
import dev.tactus.scenarios.formats.tiled.TiledObject;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "map", description = "Read a map, and print its size, how many cells are blocked, and its zones.")
final class MapCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A Moving AI .map file, or a Tiled map.")
    private Path file = Path.of("");

    @Mixin
    private MapOptions options = new MapOptions();

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        TiledMap read = options.read(file, this);
        GridMap map = read.grid();
        ObjectNames names = new ObjectNames(read.objects());
        List<TiledObject> zones = read.objects().stream()
                .filter(object -> object.kind() == TiledObject.Kind.ZONE)
                .toList();
        if (json) {
            print(Json.line(Json.object(
                    "width",
                    map.width(),
                    "height",
                    map.height(),
                    "blocked",
                    map.blockedCount(),
                    "zones",
                    zones.stream()
                            .map(zone -> Json.object(
                                    "name",
                                    names.of(zone),
                                    "rule",
                                    zone.rule(),
                                    "x",
                                    zone.middle().x,
                                    "z",
                                    zone.middle().y))
                            .toList())));
        } else {
            print("%d x %d cells, %d blocked", map.width(), map.height(), map.blockedCount());
            zones.forEach(zone -> print("zone " + Spelling.quote(names.of(zone)) + ": " + zone.rule()));
        }
        return 0;
    }
}
