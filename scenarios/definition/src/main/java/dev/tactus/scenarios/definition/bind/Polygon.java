package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.level.Vertex;
import dev.tactus.components.motion.Position;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A simple polygon on the ground, cut into triangles so that a point can be drawn evenly from it. */
final class Polygon {
    private final List<Vertex> corners;
    private final Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    private final List<Triangle> triangles = new ArrayList<>();

    /** For each triangle, the area of it and all before it. */
    private final DoubleArrayList areaUpTo = new DoubleArrayList();

    private double area;

    /** It has one side along x. */
    private record Triangle(double left, double right, double z, double tipX, double tipZ) {}

    private record Edge(Vertex from, Vertex to) {
        double xAt(double z) {
            return from.x() + ((double) to.x() - from.x()) * (z - from.z()) / ((double) to.z() - from.z());
        }
    }

    /** Throws {@link IllegalArgumentException} unless the corners make a simple polygon. */
    Polygon(List<Vertex> corners) {
        Vertex.requirePolygon(corners);
        this.corners = corners;
        outline.moveTo(corners.get(0).x(), corners.get(0).z());
        corners.forEach(corner -> outline.lineTo(corner.x(), corner.z()));
        double[] levels =
                corners.stream().mapToDouble(Vertex::z).sorted().distinct().toArray();
        for (int i = 1; i < levels.length; i++) {
            addSlab(levels[i - 1], levels[i]);
        }
    }

    SpawnPlace.Box bounds() {
        Rectangle2D box = outline.getBounds2D();
        return new SpawnPlace.Box(
                new Position((float) box.getMinX(), 0, (float) box.getMinY()),
                new Position((float) box.getMaxX(), 0, (float) box.getMaxY()));
    }

    boolean holds(double x, double z) {
        return outline.contains(x, z);
    }

    /** The point for three even draws from 0 to 1. */
    Position pointAt(float which, float along, float up) {
        int found = Arrays.binarySearch(areaUpTo.elements(), 0, triangles.size(), which * area);
        Triangle triangle = triangles.get(Math.min(triangles.size() - 1, found >= 0 ? found : -found - 1));
        // A triangle widens evenly from its tip, so the share of its area grows with the square of the way.
        double fromTip = Math.sqrt(up);
        double x = triangle.left + (triangle.right - triangle.left) * along;
        return new Position((float) (triangle.tipX + (x - triangle.tipX) * fromTip), 0, (float)
                (triangle.tipZ + (triangle.z - triangle.tipZ) * fromTip));
    }

    /** No corner lies between two levels, so each pair of edges there bounds a trapezoid. */
    private void addSlab(double near, double far) {
        double middle = (near + far) / 2;
        List<Edge> edges = IntStream.range(0, corners.size())
                .mapToObj(i -> new Edge(corners.get(i), corners.get((i + 1) % corners.size())))
                .filter(edge -> (edge.from.z() > middle) != (edge.to.z() > middle))
                .sorted(Comparator.comparingDouble(edge -> edge.xAt(middle)))
                .toList();
        for (int i = 0; i < edges.size(); i += 2) {
            Edge left = edges.get(i);
            Edge right = edges.get(i + 1);
            add(new Triangle(left.xAt(near), right.xAt(near), near, left.xAt(far), far));
            add(new Triangle(left.xAt(far), right.xAt(far), far, right.xAt(near), near));
        }
    }

    private void add(Triangle triangle) {
        area += Math.abs((triangle.right - triangle.left) * (triangle.z - triangle.tipZ)) / 2;
        triangles.add(triangle);
        areaUpTo.add(area);
    }
}
