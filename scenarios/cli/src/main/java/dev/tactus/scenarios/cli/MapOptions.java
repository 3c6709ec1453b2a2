package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.formats.maps.MapFile;
import dev.tactus.scenarios.formats.tiled.TiledMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the commands that read a map without a scenario. */
final class MapOptions {
    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "A Tiled layer or group that blocks, in place of those named walls, collision or obstacles."
                    + " Repeatable; '' for none.")
    private @Nullable List<String> walls;

    @Option(
            names = "--project",
            paramLabel = "FILE",
            description = "The Tiled project with the map's classes (default: the one beside or above the map).")
    private @Nullable Path project;

    /** Its warnings go to the command's notes. */
    TiledMap read(Path file, Subcommand command) {
        TiledMap map = MapFile.read(file, Optional.ofNullable(walls), Optional.ofNullable(project));
        map.warnings().forEach(command::note);
        return map;
    }
}
