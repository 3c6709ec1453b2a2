package dev.tactus.scenarios;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.internal.maps.MovingAiMap;
import dev.tactus.scenarios.internal.text.TextFile;
import java.nio.file.Path;

/** Reads maps. */
public final class MapFiles {
    private MapFiles() {}

    /**
     * Reads a Moving AI {@code .map} file.
     *
     * @throws BadInputException if it is missing or wrong, with the place
     */
    public static GridMap read(Path file) {
        return MovingAiMap.read(TextFile.read(file, MovingAiMap.MAX_MEBIBYTES));
    }
}
