package dev.tactus.scenarios.internal.maps;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.internal.text.TextFile;
import dev.tactus.scenarios.internal.tiled.TiledMap;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Reads a map of any format, which its content gives away. */
public final class MapFile {
    private MapFile() {}

    public static TiledMap read(Path file, String walls) {
        return of(
                TextFile.read(file, MovingAiMap.MAX_MEBIBYTES),
                walls,
                path -> TextFile.read(
                        file.resolveSibling(new File(path.replace('\\', '/')).toPath()), MovingAiMap.MAX_MEBIBYTES));
    }

    /** A Moving AI map is one without objects or layers. */
    public static TiledMap of(TextFile file, String walls, Function<String, TextFile> neighbours) {
        if (TiledMap.isOne(file)) {
            return TiledMap.read(file, walls, neighbours);
        }
        GridMap grid = MovingAiMap.read(file);
        if (!walls.isEmpty()) {
            throw new BadInputException(file.place(), "only a Tiled map has layers; leave the walls' layer out");
        }
        return new TiledMap(grid, List.of());
    }
}
