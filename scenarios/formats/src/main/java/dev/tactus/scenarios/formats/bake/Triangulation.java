package dev.tactus.scenarios.formats.bake;

import dev.tactus.systems.internal.mesh.FloorPolygon;
import dev.tactus.systems.internal.mesh.Outline;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Triangles that are joined by their sides, as half-edges. They may lie above each other, since nothing here looks further than a
 * neighbour. They are made well shaped, and then merged into convex polygons.
 */
final class Triangulation {
    /** The key of a side that has no twin. */
    static final long WALL = -1;

    private static final int MOST_CORNERS = Outline.MAX_CORNERS - 3;
    private static final int MOST_HALVINGS = 12;

    private final List<HalfEdge> edges = new ArrayList<>();
    private final List<Point> vertices = new ArrayList<>();
    private final Map<Long, HalfEdge> unpaired = new HashMap<>();

    /** {@code tread} is one that the point is a corner of, if that is known. */
    private record Point(double x, double z, int tread) {}

    @SuppressWarnings("NullAway.Init") // Each is put in a ring at once.
    private static final class HalfEdge {
        Point from;
        HalfEdge next;
        HalfEdge previous;

        @Nullable
        HalfEdge twin;

        boolean gone;
        int polygon = -1;

        double length() {
            return Vector2d.distance(from.x(), from.z(), next.from.x(), next.from.z());
        }
    }

    /** The polygons, and for each a tread that touches it, or {@link WalkableSpans#NONE}. */
    record Polygons(List<FloorPolygon> floors, IntList treads) {}

    static long keyOf(int one, int other) {
        return (long) Math.min(one, other) << 32 | Math.max(one, other);
    }

    static long seamKey(int id) {
        return -2L - id;
    }

    int addVertex(double x, double z, int tread) {
        vertices.add(new Point(x, z, tread));
        return vertices.size() - 1;
    }

    /** Each three make a triangle, whose inside is to their left. Two with the same key are twins. */
    void addEdge(int from, long key) {
        HalfEdge edge = edgeFrom(vertices.get(from));
        HalfEdge twin = key == WALL ? null : unpaired.put(key, edge);
        if (twin != null) pair(edge, twin);
        if (edges.size() % 3 == 0) close(edges.get(edges.size() - 3), edges.get(edges.size() - 2), edge);
    }

    /**
     * @param longest about how wide a polygon may be, which bounds what an edit has to cut anew
     * @param scale the metres in a unit
     */
    Polygons finish(double longest, double scale) {
        flipAll();
        for (int round = 0; round < MOST_HALVINGS && halveLonger(longest); round++) flipAll();
        List<HalfEdge> inner = new ArrayList<>(edges);
        inner.sort(Comparator.comparingDouble(HalfEdge::length).reversed());
        for (HalfEdge edge : inner) {
            if (!edge.gone && edge.twin != null && canMerge(edge, edge.twin, longest)) merge(edge, edge.twin);
        }
        return export(scale);
    }

    /** Lawson's flips, which end in the constrained Delaunay triangulation. */
    private void flipAll() {
        Deque<HalfEdge> suspect = new ArrayDeque<>(edges);
        while (!suspect.isEmpty()) {
            HalfEdge edge = suspect.pop();
            HalfEdge twin = edge.twin;
            if (twin == null || !shouldFlip(edge.from, twin.previous.from, twin.from, edge.previous.from)) continue;
            List<HalfEdge> outer = List.of(edge.next, edge.previous, twin.next, twin.previous);
            edge.from = outer.get(3).from;
            twin.from = outer.get(1).from;
            close(edge, outer.get(1), outer.get(2));
            close(twin, outer.get(3), outer.get(0));
            outer.forEach(suspect::push);
        }
    }

    /** For the diagonal from a to c: whether the angles that face it come to clearly more than 180°. */
    private static boolean shouldFlip(Point a, Point b, Point c, Point d) {
        if (side(d, a, b) <= 0 || side(b, c, d) <= 0) return false;
        double one = side(a, b, c) * dot(d, c, a);
        double other = side(c, d, a) * dot(b, a, c);
        return one + other < -1e-9 * (Math.abs(one) + Math.abs(other));
    }

    private boolean halveLonger(double longest) {
        int before = edges.size();
        for (int i = 0; i < before; i++) {
            HalfEdge edge = edges.get(i);
            HalfEdge twin = edge.twin;
            if (edge.length() <= longest) continue;
            Point middle = new Point(
                    (edge.from.x() + edge.next.from.x()) / 2,
                    (edge.from.z() + edge.next.from.z()) / 2,
                    WalkableSpans.NONE);
            HalfEdge second = split(edge, middle);
            if (twin == null) continue;
            pair(edge, split(twin, middle));
            pair(twin, second);
        }
        return edges.size() > before;
    }

    /** Returns the second half of the edge. */
    private HalfEdge split(HalfEdge edge, Point middle) {
        HalfEdge second = edgeFrom(middle);
        HalfEdge out = edgeFrom(middle);
        HalfEdge back = edgeFrom(edge.previous.from);
        pair(out, back);
        close(second, edge.next, back);
        close(edge, out, edge.previous);
        return second;
    }

    private static boolean canMerge(HalfEdge edge, HalfEdge twin, double longest) {
        if (!isConvex(edge.previous.from, edge.from, twin.next.next.from)
                || !isConvex(twin.previous.from, twin.from, edge.next.next.from)) {
            return false;
        }
        List<HalfEdge> ring = ringOf(edge);
        ring.addAll(ringOf(twin));
        DoubleSummaryStatistics across =
                ring.stream().mapToDouble(each -> each.from.x()).summaryStatistics();
        DoubleSummaryStatistics down =
                ring.stream().mapToDouble(each -> each.from.z()).summaryStatistics();
        return ring.size() - 2 <= MOST_CORNERS
                && Math.max(across.getMax() - across.getMin(), down.getMax() - down.getMin()) <= 1.5 * longest;
    }

    private static boolean isConvex(Point before, Point corner, Point after) {
        double side = side(before, corner, after);
        return side > 0 || (side == 0 && dot(corner, before, after) < 0);
    }

    private static void merge(HalfEdge edge, HalfEdge twin) {
        follow(edge.previous, twin.next);
        follow(twin.previous, edge.next);
        edge.gone = true;
        twin.gone = true;
    }

    private Polygons export(double scale) {
        List<List<HalfEdge>> rings = new ArrayList<>();
        for (HalfEdge first : edges) {
            if (first.gone || first.polygon >= 0) continue;
            List<HalfEdge> ring = ringOf(first);
            ring.forEach(edge -> edge.polygon = rings.size());
            rings.add(ring);
        }
        return new Polygons(
                rings.stream().map(ring -> polygonOf(ring, scale)).toList(),
                IntArrayList.toList(rings.stream()
                        .mapToInt(ring -> ring.stream()
                                .mapToInt(edge -> edge.from.tread())
                                .max()
                                .orElseThrow())));
    }

    private static FloorPolygon polygonOf(List<HalfEdge> ring, double scale) {
        FloorPolygon polygon = new FloorPolygon();
        for (HalfEdge edge : ring) {
            polygon.beyond[polygon.corners] = edge.twin == null ? FloorPolygon.WALL : edge.twin.polygon;
            polygon.add(scale * edge.from.x(), scale * edge.from.z());
        }
        polygon.close();
        return polygon;
    }

    private static List<HalfEdge> ringOf(HalfEdge first) {
        List<HalfEdge> ring = new ArrayList<>(List.of(first));
        for (HalfEdge edge = first.next; !edge.equals(first); edge = edge.next) ring.add(edge);
        return ring;
    }

    private HalfEdge edgeFrom(Point from) {
        HalfEdge edge = new HalfEdge();
        edge.from = from;
        edges.add(edge);
        return edge;
    }

    private static void close(HalfEdge one, HalfEdge two, HalfEdge three) {
        follow(one, two);
        follow(two, three);
        follow(three, one);
    }

    private static void follow(HalfEdge edge, HalfEdge next) {
        edge.next = next;
        next.previous = edge;
    }

    private static void pair(HalfEdge one, HalfEdge other) {
        one.twin = other;
        other.twin = one;
    }

    private static double side(Point from, Point to, Point point) {
        return Outline.side(from.x(), from.z(), to.x(), to.z(), point.x(), point.z());
    }

    private static double dot(Point at, Point one, Point other) {
        return (one.x() - at.x()) * (other.x() - at.x()) + (one.z() - at.z()) * (other.z() - at.z());
    }
}
