package dev.tactus.components.level;

import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Set;

/** A corner of a {@link Zone}'s polygon, from the zone's position. The corners may go round either way. */
public record Vertex(
        @Range(min = -1e7, max = 1e7) @Unit("m") float x,
        @Range(min = -1e7, max = 1e7) @Unit("m") float z) {
    public static final ListComponent<Vertex> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.vertex", Vertex.class, 16);
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Z = LIST.floatField("z");

    private static final int MAX_COUNT = 1024;

    /**
     * Refuses corners that make no simple polygon. Files are checked so. A world takes any corners, and counts a point as
     * inside if a ray from it crosses an odd number of edges.
     *
     * @throws IllegalArgumentException with the edges that cross
     */
    public static void requirePolygon(List<Vertex> corners) {
        int count = corners.size();
        if (count < 3 || count > MAX_COUNT) {
            throw new IllegalArgumentException("a polygon has 3 to " + MAX_COUNT + " corners, not " + count);
        }
        if (Set.copyOf(corners).size() < count) {
            throw new IllegalArgumentException(
                    "the polygon has a corner twice; it closes by itself, so give each once");
        }
        for (int i = 0; i < count; i++) {
            for (int j = i + 2; j < (i == 0 ? count - 1 : count); j++) {
                if (!meet(corners.get(i), corners.get(i + 1), corners.get(j), corners.get((j + 1) % count))) {
                    continue;
                }
                throw new IllegalArgumentException("the polygon crosses itself, in the edges after corners " + (i + 1)
                        + " and " + (j + 1) + "; give the corners in order round it");
            }
        }
        if (corners.stream().allMatch(corner -> side(corners.get(0), corners.get(1), corner) == 0)) {
            throw new IllegalArgumentException("the polygon's corners lie on one line; move one off it");
        }
    }

    private static boolean meet(Vertex a, Vertex b, Vertex c, Vertex d) {
        return side(a, b, c) * side(a, b, d) <= 0
                && side(c, d, a) * side(c, d, b) <= 0
                && overlap(a.x, b.x, c.x, d.x)
                && overlap(a.z, b.z, c.z, d.z);
    }

    private static boolean overlap(float a, float b, float c, float d) {
        return Math.min(a, b) <= Math.max(c, d) && Math.min(c, d) <= Math.max(a, b);
    }

    private static double side(Vertex from, Vertex to, Vertex point) {
        return Math.signum(((double) to.x - from.x) * ((double) point.z - from.z)
                - ((double) to.z - from.z) * ((double) point.x - from.x));
    }
}
