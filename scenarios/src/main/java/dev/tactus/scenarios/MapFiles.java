package dev.tactus.scenarios;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.internal.maps.MapFile;
import java.nio.file.Path;

/** Reads maps. */
public final class MapFiles {
    private MapFiles() {}

    /**
     * Reads a Moving AI {@code .map} file, or the cells of a Tiled map in which only tiles' properties block.
     *
     * @throws BadInputException if it is missing or wrong, with the place
     */
    public static GridMap read(Path file) {
        return read(file, "");
    }

    /** Reads the cells of a Tiled map, in which this layer blocks wherever it has a tile. Its objects need a scenario. */
    public static GridMap read(Path file, String walls) {
        return MapFile.read(file, walls).grid();
    }
}
