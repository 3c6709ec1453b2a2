package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * An object's geometry, in cells. It is immutable, as long as nobody changes its points.
 *
 * @param points its corners, of which a curve has so many that it is off by a twentieth of a cell at most
 * @param radius that of a circle, or else 0
 */
record ObjectShape(Form form, List<Vector2dc> points, double radius) {
    private static final double CURVE_ERROR = 0.05;

    /** Shapes that are drawn freehand in the collision editor overhang their tile, by up to this many cells. */
    private static final double OVERHANG = 0.25;

    enum Form {
        POINT,
        LINE,
        AREA
    }

    /** {@code toCells} takes the pixels of the layer or tile that the object lies in. */
    static ObjectShape of(Element object, Matrix3x2dc toCells) {
        Matrix3x2d frame = frameOf(object, toCells);
        Element kind = kindOf(object).orElse(object);
        Vector2d size = new Vector2d(object.number("width", 0), object.number("height", 0));
        if (kind.name.startsWith("poly") && !kind.get("points").isBlank()) {
            Stream<Vector2d> points =
                    Stream.of(kind.get("points").strip().split("\\s+", -1)).map(pair -> point(pair, kind));
            return of(kind.name.equals("polygon") ? Form.AREA : Form.LINE, points, frame);
        }
        if (kind.name.equals("point") || (size.x == 0 && size.y == 0)) {
            return of(Form.POINT, Stream.of(new Vector2d()), frame);
        }
        boolean round = kind.name.equals("ellipse") || kind.name.equals("capsule");
        return round && size.x * size.y != 0 ? rounded(size, kind.name.equals("capsule"), frame) : box(size, frame);
    }

    /** The element that says what an object is, unless it is a rectangle. An instance's comes after its template's. */
    static Optional<Element> kindOf(Element object) {
        return object.children.stream()
                .filter(child -> List.of("polygon", "polyline", "ellipse", "capsule", "point", "text")
                        .contains(child.name))
                .reduce((earlier, later) -> later);
    }

    /** From an object's own pixels. It turns clockwise about its origin. */
    static Matrix3x2d frameOf(Element object, Matrix3x2dc toCells) {
        double angle = Math.toRadians(object.number("rotation", 0));
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        // JOML's copying constructor uses Unsafe, of which newer JVMs warn.
        return new Matrix3x2d()
                .mul(toCells)
                .translate(object.number("x", 0), object.number("y", 0))
                .mul(new Matrix3x2d(cos, sin, -sin, cos, 0, 0));
    }

    static ObjectShape box(Vector2dc size, Matrix3x2dc frame) {
        return of(
                size.x() * size.y() == 0 ? Form.LINE : Form.AREA,
                Stream.of(new Vector2d(), new Vector2d(size.x(), 0), new Vector2d(size), new Vector2d(0, size.y())),
                frame);
    }

    /** The first corner of the box round it. */
    Vector2d min() {
        Vector2d corner = new Vector2d(points.get(0));
        points.forEach(corner::min);
        return corner;
    }

    Vector2d max() {
        Vector2d corner = new Vector2d(points.get(0));
        points.forEach(corner::max);
        return corner;
    }

    Vector2d middle() {
        return min().lerp(max(), 0.5);
    }

    /** Whether it is all of the box round it. */
    boolean isUprightBox() {
        return points.size() == 4
                && IntStream.range(0, 4).allMatch(i -> {
                    Vector2d side = new Vector2d(points.get(i)).sub(points.get((i + 1) % 4));
                    return Math.min(Math.abs(side.x), Math.abs(side.y)) < 1e-9;
                })
                && (form == Form.AREA || min().x == max().x || min().y == max().y);
    }

    /** As a polygon's corners, each once. A line has none, unless it ends where it starts. */
    List<Vector2dc> ring() {
        int count = points.size();
        if (form != Form.AREA && points.get(0).distance(points.get(count - 1)) > CURVE_ERROR) {
            return List.of();
        }
        return IntStream.range(0, form == Form.AREA ? count : count - 1)
                .filter(i -> points.get(i).distance(points.get((i + 1) % count)) > 1e-6)
                .mapToObj(points::get)
                .toList();
    }

    /** With the corners that only just overhang a box, or lie on its edge, moved into it. */
    ObjectShape trimmedTo(Vector2dc min, Vector2dc max) {
        return new ObjectShape(
                form,
                points.stream()
                        .<Vector2dc>map(
                                at -> new Vector2d(trim(at.x(), min.x(), max.x()), trim(at.y(), min.y(), max.y())))
                        .toList(),
                0);
    }

    private static double trim(double at, double min, double max) {
        boolean near = at > min - OVERHANG && at < max + OVERHANG;
        return near ? Math.max(min + 2 * Rasterizer.SLACK, Math.min(max - 2 * Rasterizer.SLACK, at)) : at;
    }

    /** An ellipse, or a capsule, which is a circle cut in half and drawn apart along its longer side. */
    private static ObjectShape rounded(Vector2d size, boolean capsule, Matrix3x2d frame) {
        Vector2d half = new Vector2d(size).absolute().div(2);
        Vector2d radii = capsule ? new Vector2d(Math.min(half.x, half.y)) : half;
        double across = frame.transformDirection(new Vector2d(radii.x, 0)).length();
        double down = frame.transformDirection(new Vector2d(0, radii.y)).length();
        Vector2d apart = new Vector2d(half).sub(radii);
        boolean straight = apart.x + apart.y > 0;
        int steps = stepsOfQuarter(Math.max(across, down));
        List<Vector2d> corners = new ArrayList<>();
        for (int i = 0; i < 4 * steps; i++) {
            double angle = Math.PI / 2 * i / steps;
            Vector2d onCurve = new Vector2d(StrictMath.cos(angle), StrictMath.sin(angle))
                    .mul(radii)
                    .fma(0.5, size);
            Vector2d before = shiftOf(Math.floorDiv(i - 1, steps), apart);
            Vector2d shift = shiftOf(i / steps, apart);
            if (before.distance(shift) > 0) corners.add(before.add(onCurve));
            corners.add(shift.add(onCurve));
        }
        boolean circle = !straight && half.x == half.y && frame.m00 == frame.m11 && frame.m01 == -frame.m10;
        return new ObjectShape(Form.AREA, of(Form.AREA, corners.stream(), frame).points, circle ? across : 0);
    }

    /** Where a quarter of a capsule's circle is moved to. They count clockwise from the lower right. */
    private static Vector2d shiftOf(int quarter, Vector2dc apart) {
        int turn = Math.floorMod(quarter, 4);
        return new Vector2d(turn == 0 || turn == 3 ? 1 : -1, turn < 2 ? 1 : -1).mul(apart);
    }

    /** A chord over an angle lies radius × angle² / 8 inside its arc. */
    private static int stepsOfQuarter(double radius) {
        return (int) Math.max(8, Math.min(250, Math.ceil(Math.PI / 2 / Math.sqrt(8 * CURVE_ERROR / radius))));
    }

    private static ObjectShape of(Form form, Stream<Vector2d> pixels, Matrix3x2dc frame) {
        return new ObjectShape(
                form, pixels.<Vector2dc>map(frame::transformPosition).toList(), 0);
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
