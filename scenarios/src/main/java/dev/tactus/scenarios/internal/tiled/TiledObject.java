package dev.tactus.scenarios.internal.tiled;

import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.Primitives;
import dev.tactus.scenarios.internal.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * An object of one of the classes that Tactus knows, in cells. It is immutable, as long as nobody changes its points.
 *
 * @param points one for a point, and otherwise its corners. An ellipse has {@link #ELLIPSE_CORNERS}
 * @param radius that of a circle, or else 0
 */
public record TiledObject(
        Kind kind,
        String id,
        String name,
        Place place,
        List<Vector2dc> points,
        double radius,
        Map<String, Property> properties) {
    private static final int ELLIPSE_CORNERS = 32;

    /** The classes, whose names count without regard to case. */
    public enum Kind {
        ZONE,
        SPAWN,
        PATROL,
        SMART_OBJECT
    }

    /** With {@code isObject}, the value is another object's id. */
    public record Property(String value, boolean isObject, Place place) {}

    /** The first corner of the box round it, or with {@code far} the opposite one. */
    public Vector2d corner(boolean far) {
        Vector2d corner = new Vector2d(points.get(0));
        points.forEach(far ? corner::max : corner::min);
        return corner;
    }

    public Vector2d middle() {
        return corner(false).lerp(corner(true), 0.5);
    }

    /** {@code offset} and {@code tile} are in pixels. */
    static Optional<TiledObject> of(Element object, Vector2dc offset, Vector2dc tile) {
        String type =
                (object.get("class").isEmpty() ? object.get("type") : object.get("class")).replaceAll("[ _-]", "");
        return Stream.of(Kind.values())
                .filter(kind -> kind.name().replace("_", "").equalsIgnoreCase(type))
                .findAny()
                .map(kind -> {
                    Map<String, Property> properties = new LinkedHashMap<>();
                    object.properties()
                            .forEach((name, property) -> properties.put(
                                    name,
                                    new Property(
                                            property.value(),
                                            property.get("type").equals("object"),
                                            property.place)));
                    double angle = Math.toRadians(object.number("rotation", 0));
                    Matrix3x2d toCells = new Matrix3x2d()
                            .scale(1 / tile.x(), 1 / tile.y())
                            .translate(offset.x() + object.number("x", 0), offset.y() + object.number("y", 0))
                            .mul(new Matrix3x2d(
                                    StrictMath.cos(angle),
                                    StrictMath.sin(angle),
                                    -StrictMath.sin(angle),
                                    StrictMath.cos(angle),
                                    0,
                                    0));
                    double width = object.number("width", 0);
                    boolean circle = object.first("ellipse").isPresent()
                            && width == object.number("height", 0)
                            && tile.x() == tile.y();
                    return new TiledObject(
                            kind,
                            object.get("id"),
                            object.get("name"),
                            object.place,
                            outline(object)
                                    .<Vector2dc>map(toCells::transformPosition)
                                    .toList(),
                            circle ? width / 2 / tile.x() : 0,
                            properties);
                });
    }

    /** In pixels, from the object's own origin. That of a tile is its lower corner. */
    private static Stream<Vector2d> outline(Element object) {
        Optional<Element> line = object.children.stream()
                .filter(child -> child.name.equals("polygon") || child.name.equals("polyline"))
                .reduce((earlier, later) -> later);
        if (line.isPresent()) {
            return Stream.of(line.get().get("points").strip().split("\\s+", -1)).map(pair -> point(pair, line.get()));
        }
        Vector2d size = new Vector2d(
                object.number("width", 0), object.number("height", 0) * (object.values.containsKey("gid") ? -1 : 1));
        if (size.x == 0 && size.y == 0) {
            return Stream.of(size);
        }
        if (object.first("ellipse").isEmpty()) {
            return Stream.of(new Vector2d(), new Vector2d(size.x, 0), size, new Vector2d(0, size.y));
        }
        return IntStream.range(0, ELLIPSE_CORNERS)
                .mapToDouble(i -> 2 * Math.PI * i / ELLIPSE_CORNERS)
                .mapToObj(angle -> new Vector2d(1 + StrictMath.cos(angle), 1 + StrictMath.sin(angle))
                        .mul(size)
                        .div(2));
    }

    private static Vector2d point(String pair, Element line) {
        String[] parts = pair.split(",", -1);
        if (parts.length != 2) {
            throw line.mistake("expected a point as x,y, found " + Spelling.quote(pair));
        }
        return new Vector2d((Double) Primitives.parse(Primitives.NUMBER, parts[0], line.place, "x"), (Double)
                Primitives.parse(Primitives.NUMBER, parts[1], line.place, "y"));
    }
}
