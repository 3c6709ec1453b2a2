package dev.tactus.scenarios.internal.cli;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.internal.maps.MapFile;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.tiled.LevelEntries;
import dev.tactus.scenarios.internal.tiled.TiledMap;
import dev.tactus.scenarios.internal.tiled.TiledObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "map", description = "Read a map, and print its size, how many cells are blocked, and its zones.")
final class MapCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A Moving AI .map file, or a Tiled map.")
    private Path file = Path.of("");

    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "The Tiled layer that blocks wherever it has a tile.")
    private String walls = "";

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        TiledMap read = MapFile.read(file, walls);
        GridMap map = read.grid();
        LevelEntries entries = new LevelEntries(read.objects(), 1);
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
                                    entries.nameOf(zone),
                                    "rule",
                                    ruleOf(zone),
                                    "x",
                                    zone.middle().x,
                                    "z",
                                    zone.middle().y))
                            .toList())));
        } else {
            print("%d x %d cells, %d blocked", map.width(), map.height(), map.blockedCount());
            zones.forEach(zone -> print("zone " + Spelling.quote(entries.nameOf(zone)) + ": " + ruleOf(zone)));
        }
        return 0;
    }

    private static String ruleOf(TiledObject zone) {
        return Optional.ofNullable(zone.properties().get("rule"))
                .map(TiledObject.Property::value)
                .orElse("none");
    }
}
