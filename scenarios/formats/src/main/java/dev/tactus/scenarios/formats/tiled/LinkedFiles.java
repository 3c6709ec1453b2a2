package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.joml.Vector2dc;

/** The tilesets and templates that a map names, each read once. All paths are from the map's folder. */
final class LinkedFiles {
    private final Function<String, TextFile> neighbours;
    private final CustomTypes types;
    private final Vector2dc cell;
    private final Map<String, Element> files = new HashMap<>();
    private final Map<String, Tileset> external = new HashMap<>();
    private final Map<String, Tilesets> ofTemplates = new HashMap<>();

    /** {@code cell} is the map's tile size. */
    LinkedFiles(Function<String, TextFile> neighbours, CustomTypes types, Vector2dc cell) {
        this.neighbours = neighbours;
        this.types = types;
        this.cell = cell;
    }

    /** The path of a file that the one at {@code owner} names. */
    static String resolve(String owner, String path) {
        return path.matches("(?s)([/\\\\]|[A-Za-z]:).*") ? path : owner.replaceFirst("[^/\\\\]*$", "") + path;
    }

    Element file(String path) {
        return files.computeIfAbsent(path, unused -> Element.read(neighbours.apply(path)));
    }

    /** Of the map, whose path is empty, or of a template. */
    Tilesets tilesetsOf(Element owner, String path) {
        NavigableMap<Integer, Tileset> sets = new TreeMap<>();
        sets.put(0, tileset(new Element("tileset", owner.place), path));
        owner.all("tileset")
                .forEach(use -> sets.put(
                        use.whole("firstgid", 1, Integer.MAX_VALUE),
                        use.get("source").isEmpty()
                                ? tileset(use, path)
                                : external.computeIfAbsent(resolve(path, use.get("source")), this::tileset)));
        return new Tilesets(sets);
    }

    /** A template numbers its tiles by itself, so its tile id means something else in the map. */
    Tilesets tilesetsOfTemplate(String path) {
        return ofTemplates.computeIfAbsent(path, unused -> tilesetsOf(file(path), path));
    }

    /** An object with what it leaves to its template. {@code owner} is the path of the file that it is in. */
    Element withTemplate(Element object, String owner) {
        if (object.get("template").isEmpty()) {
            return object;
        }
        Element template = file(resolve(owner, object.get("template")))
                .first("object")
                .orElseThrow(() ->
                        object.mistake("its template " + Spelling.quote(object.get("template")) + " holds no object"));
        Element merged = new Element(object.name, object.place);
        merged.values.putAll(template.values);
        merged.values.keySet().removeAll(Set.of("id", "x", "y"));
        object.values.forEach((key, value) -> {
            if (overrides(object, key)) merged.values.put(key, value);
        });
        merged.values.put("class", (object.className().isEmpty() ? template : object).className());
        // What comes later counts.
        merged.children.addAll(template.children);
        merged.children.addAll(object.children);
        return merged;
    }

    private static boolean overrides(Element object, String key) {
        boolean unsetByZero = List.of("width", "height", "gid").contains(key);
        return !object.get(key).isEmpty() && !(unsetByZero && object.number(key, 0) == 0);
    }

    private Tileset tileset(String path) {
        Element file = file(path);
        boolean json = file.name.equals("map") && !file.values.containsKey("orientation");
        if (!file.name.equals("tileset") && !json) {
            throw file.mistake("the map names this as a tileset, and it is none; correct the tileset's source");
        }
        return tileset(file, path);
    }

    private Tileset tileset(Element element, String path) {
        return new Tileset(element, cell, types, object -> withTemplate(object, path));
    }
}
