package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Primitives;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/**
 * Any object of an object layer, with what it inherits from its template, its tile and its class.
 *
 * @param element with its template's attributes and shape
 * @param collisionShapes those of its tile
 */
record MapObject(
        Element element,
        String className,
        Properties properties,
        Optional<Tile> tile,
        ObjectShape shape,
        List<ObjectShape> collisionShapes) {
    /** Its properties count in the editor's order: its own, its template's, its tile's, and then its class's. */
    static MapObject of(Element element, Optional<Tile> tile, Matrix3x2dc toCells, CustomTypes types) {
        Properties own = types.ownOf(element);
        if (tile.isEmpty()) {
            Properties all = own.over(types.defaultsOf("object", element.className()));
            return new MapObject(element, element.className(), all, tile, ObjectShape.of(element, toCells), List.of());
        }
        String className = element.className().isEmpty() ? tile.get().className() : element.className();
        Properties all = own.over(tile.get().own())
                .over(types.defaultsOf("object", className))
                .over(types.defaultsOf("tile", className));
        Matrix3x2d frame = tile.get().asObject(gidOf(element), element, toCells);
        ObjectShape image = tile.get().image(frame);
        return new MapObject(
                element, className, all, tile, image, tile.get().collisionShapes(frame, image.min(), image.max()));
    }

    /** With its flip flags, or 0 if it shows no tile. Some tools write it as a signed number. */
    static int gidOf(Element object) {
        return (int) Primitives.parseWhole(
                object.values.getOrDefault("gid", "0").strip(), Integer.MIN_VALUE, 0xFFFF_FFFFL, object.place, "gid");
    }

    /** Nothing, unless its class is one that Tactus knows. */
    Optional<TiledObject> asEntry() {
        return TiledObject.Kind.of(className).map(kind -> new TiledObject(kind, element, shape, properties));
    }

    /**
     * The shapes with which it blocks. A spawn's sprite is no wall and a zone has its rule, and a smart object blocks
     * only if it says so. On a layer of walls, a point or a text is a note.
     */
    List<ObjectShape> walls(LayerRules.Rule layer) {
        boolean blocks = TiledObject.Kind.of(className)
                .map(kind -> kind == TiledObject.Kind.SMART_OBJECT
                        && properties.blocked().orElse(false))
                .orElseGet(() -> hasExtent()
                        ? layer.blocks(properties.blocked(), !collisionShapes.isEmpty())
                        : properties.blocked().orElse(false));
        return !blocks ? List.of() : collisionShapes.isEmpty() ? List.of(shape) : collisionShapes;
    }

    /** 0 for none. On an object, {@code cost} is often a price, so it counts only in place of its tile's. */
    float cost(LayerRules.Rule layer) {
        if (TiledObject.Kind.of(className).isPresent() || !hasExtent()) {
            return 0;
        }
        boolean costlyTile = tile.isPresent() && tile.get().cost() > 0;
        return Math.max(
                layer.cost(), costlyTile ? properties.cost().orElse(tile.get().cost()) : 0);
    }

    int cornerCount() {
        return shape.points().size()
                + collisionShapes.stream()
                        .mapToInt(each -> each.points().size())
                        .sum();
    }

    private boolean hasExtent() {
        return shape.form() != ObjectShape.Form.POINT && element.first("text").isEmpty();
    }
}
