package dev.tactus.scenarios.internal.tiled;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.internal.text.TextFile;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * An orthogonal Tiled map, with a cell for each tile.
 *
 * @param objects those that mean something to Tactus
 */
public record TiledMap(GridMap grid, List<TiledObject> objects) {
    /** Whether a file's content is one, and no Moving AI map. */
    public static boolean isOne(TextFile file) {
        return Pattern.compile("\\s*[<{]").matcher(file.text()).lookingAt();
    }

    /**
     * Reads a map.
     *
     * @param walls the name of the layer that blocks wherever it has a tile, or an empty text
     * @param neighbours gives its tilesets and templates, by their paths from its folder
     */
    public static TiledMap read(TextFile file, String walls, Function<String, TextFile> neighbours) {
        return new TiledReader(Element.read(file), neighbours).read(walls);
    }
}
