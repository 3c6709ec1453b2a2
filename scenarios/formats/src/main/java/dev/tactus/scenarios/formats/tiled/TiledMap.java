package dev.tactus.scenarios.formats.tiled;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * An orthogonal Tiled map, with a cell for each tile.
 *
 * @param objects those that mean something to Tactus
 * @param warnings what its author is unlikely to have meant
 */
public record TiledMap(GridMap grid, List<TiledObject> objects, List<String> warnings) {
    private static final Pattern MARKUP = Pattern.compile("\\s*[<{]");
    private static final Pattern MOVING_AI = Pattern.compile("(?i)\\s*(type|height|width)\\s");

    /** Whether a file is one, and no Moving AI map. Its name counts only where its content is neither. */
    public static boolean isOne(TextFile file) {
        return MARKUP.matcher(file.text()).lookingAt()
                || (isNamedAsOne(file.place().source())
                        && !MOVING_AI.matcher(file.text()).lookingAt());
    }

    public static boolean isNamedAsOne(String path) {
        return path.matches("(?is).*\\.(tmx|tmj|xml|json)");
    }

    public static TiledMap read(TextFile file, TiledOptions options) {
        return new TiledReader(parse(file), options).read();
    }

    /** For a recording of the first release, which fits only the grid that was read then. */
    public static TiledMap readAsFirstRelease(TextFile file, TiledOptions options) {
        return new FirstReleaseReader(parse(file), options).read();
    }

    /** The size of a map's tiles, in pixels. */
    static Vector2dc cellOf(Element map) {
        return new Vector2d(
                map.whole("tilewidth", 1, Integer.MAX_VALUE), map.whole("tileheight", 1, Integer.MAX_VALUE));
    }

    private static Element parse(TextFile file) {
        Element map = Element.read(file);
        if (!map.name.equals("map") || !map.values.containsKey("orientation")) {
            throw map.mistake("this is no Tiled map; name a map, and not a tileset, template, project or world");
        }
        if (!map.get("orientation").equals("orthogonal")) {
            throw map.mistake("the map's orientation is " + Spelling.quote(map.get("orientation"))
                    + ", and only orthogonal maps are read");
        }
        return map;
    }
}
