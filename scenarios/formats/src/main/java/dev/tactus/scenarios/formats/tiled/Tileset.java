package dev.tactus.scenarios.formats.tiled;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The tiles of one tileset, by their local ids. */
final class Tileset {
    private final Int2ObjectMap<Tile> tiles = new Int2ObjectOpenHashMap<>();
    private final CustomTypes types;
    private final Tile.Style style;
    private final UnaryOperator<Element> templates;

    /** Stands for each tile that the file says nothing of. */
    private final Tile plain;

    private boolean hasCosts;

    /** {@code cell} is the map's tile size, and {@code templates} completes an object from its template. */
    Tileset(Element tileset, Vector2dc cell, CustomTypes types, UnaryOperator<Element> templates) {
        this.types = types;
        this.templates = templates;
        style = Tile.Style.of(tileset);
        plain = tile(new Element("tile", tileset.place), sizeOf(tileset, "tile", cell));
        // Old JSON keys tiles by id, and has a tile's properties apart from the rest of it.
        Map<Integer, Element> whole = new TreeMap<>();
        Stream.concat(tileset.all("tile"), tileset.all("keyedtile")).forEach(part -> {
            Element tile = whole.computeIfAbsent(part.whole("id", 0, Tile.ID), id -> new Element("tile", part.place));
            tile.values.putAll(part.values);
            tile.children.addAll(part.children);
        });
        whole.forEach((id, tile) -> tiles.put(id.intValue(), tile(tile, plain.size())));
    }

    Tile get(int id) {
        return tiles.getOrDefault(id, plain);
    }

    boolean hasCosts() {
        return hasCosts;
    }

    /** In a collection of images, each tile has its own size, or that of a part of its image. */
    private Tile tile(Element tile, Vector2dc usualSize) {
        Vector2dc image = tile.first("image")
                .map(element -> sizeOf(element, "", usualSize))
                .orElseGet(() -> sizeOf(tile, "image", usualSize));
        Properties properties = types.of("tile", tile);
        hasCosts |= properties.cost().isPresent();
        return new Tile(
                style,
                tile.className(),
                types.ownOf(tile),
                sizeOf(tile, "", image),
                tile.all("objectgroup")
                        .flatMap(group -> group.all("object"))
                        .map(templates)
                        .filter(this::blocks)
                        .toList(),
                properties.blocked(),
                properties.cost().orElse(0f));
    }

    /** A point in the collision editor marks a place, such as a sprite's feet. */
    private boolean blocks(Element collider) {
        return ObjectShape.of(collider, new Matrix3x2d()).form() != ObjectShape.Form.POINT
                && types.of("object", collider).blocked().orElse(true);
    }

    private static Vector2dc sizeOf(Element element, String prefix, Vector2dc fallback) {
        double width = element.number(prefix + "width", 0);
        double height = element.number(prefix + "height", 0);
        return width > 0 && height > 0 ? new Vector2d(width, height) : fallback;
    }
}
