package dev.tactus.scenarios;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.maps.MapFile;
import dev.tactus.scenarios.input.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads maps. */
public final class MapFiles {
    private MapFiles() {}

    /**
     * Reads a Moving AI {@code .map} file, or the cells of a Tiled map in which the layers with the usual names block.
     *
     * @throws BadInputException if it is missing or wrong, with the place
     */
    public static GridMap read(Path file) {
        return MapFile.read(file, Optional.empty(), Optional.empty()).grid();
    }

    /** Reads the cells of a Tiled map, in which this layer or group blocks in their place, or with "" none. Its objects need a scenario. */
    public static GridMap read(Path file, String walls) {
        return MapFile.read(file, Optional.of(List.of(walls)), Optional.empty()).grid();
    }
}
