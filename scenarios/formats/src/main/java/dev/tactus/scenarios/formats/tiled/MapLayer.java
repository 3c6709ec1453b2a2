package dev.tactus.scenarios.formats.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * A tile layer, an object layer or a group.
 *
 * @param names those of the groups that it is in, and then its own
 * @param offset with those of its groups, in pixels
 */
record MapLayer(Element element, List<String> names, Vector2dc offset) {
    /** All of a map's, with each group before its children. */
    static List<MapLayer> allOf(Element map) {
        List<MapLayer> layers = new ArrayList<>();
        new MapLayer(map, List.of(), new Vector2d()).addChildren(layers);
        return layers;
    }

    String name() {
        return element.get("name");
    }

    /** As in {@code castle/walls}. */
    String path() {
        return String.join("/", names);
    }

    /** From its pixels to cells, on a map whose first cell is the tile at {@code origin}. */
    Matrix3x2d toCells(Vector2dc origin, Vector2dc cell) {
        return new Matrix3x2d()
                .scale(1 / cell.x(), 1 / cell.y())
                .translate(offset.x() - origin.x() * cell.x(), offset.y() - origin.y() * cell.y());
    }

    private void addChildren(List<MapLayer> layers) {
        for (Element child : element.children) {
            if (!List.of("layer", "objectgroup", "group").contains(child.name)) {
                continue;
            }
            MapLayer layer = new MapLayer(
                    child,
                    Stream.concat(names.stream(), Stream.of(child.get("name"))).toList(),
                    new Vector2d(child.number("offsetx", 0), child.number("offsety", 0)).add(offset));
            layers.add(layer);
            layer.addChildren(layers);
        }
    }
}
