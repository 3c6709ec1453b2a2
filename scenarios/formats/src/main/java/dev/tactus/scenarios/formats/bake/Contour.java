package dev.tactus.scenarios.formats.bake;

import dev.tactus.systems.internal.path.Sweeps;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

/** The outline of a strip, in cells. Each side is a wall, or a seam that another strip has too. */
final class Contour {
    private static final long WALL = Triangulation.WALL;

    /** In cells: how far a straightened wall may be from its voxels. */
    private static final double TOLERANCE = 1.2;

    private final List<Vector2d> points = new ArrayList<>();
    private final IntList treads = new IntArrayList();

    /** For the side that starts at each point. */
    private final LongList keys = new LongArrayList();

    /** A corner of a tread. */
    void add(int x, int z, int tread) {
        int last = points.size() - 1;
        if (last >= 0 && points.get(last).equals(x, z)) return;
        // The middle one of three in a line along a wall is not needed.
        if (last >= 1 && points.get(last).x == x && points.get(last - 1).x == x) {
            points.get(last).set(x, z);
            treads.set(last, tread);
            return;
        }
        points.add(new Vector2d(x, z));
        treads.add(tread);
        keys.add(WALL);
    }

    void addSeam(int id, int fromX, int toX, int z) {
        add(fromX, z, WalkableSpans.NONE);
        keys.set(keys.size() - 1, Triangulation.seamKey(id));
        add(toX, z, WalkableSpans.NONE);
    }

    void addTo(Triangulation triangulation) {
        EarClipper ring = new EarClipper(points);
        straighten(ring);
        int[] vertices = new int[points.size()];
        for (int i = 0, corner = ring.any(); i < ring.size(); i++, corner = ring.next(corner)) {
            vertices[corner] =
                    triangulation.addVertex(points.get(corner).x, points.get(corner).y, treads.getInt(corner));
        }
        ring.triangulate((before, corner, after) -> {
            long across =
                    ring.size() == 3 ? keys.getLong(after) : Triangulation.keyOf(vertices[before], vertices[after]);
            triangulation.addEdge(vertices[before], keys.getLong(before));
            triangulation.addEdge(vertices[corner], keys.getLong(corner));
            triangulation.addEdge(vertices[after], across);
            keys.set(before, across);
        });
    }

    /** It only ever clips ears, so walls move onto the floor and never off it, and the outline stays simple. */
    private void straighten(EarClipper ring) {
        for (int corner = ring.any(), kept = 0; kept < ring.size() && ring.size() > 3; corner = ring.next(corner)) {
            int before = ring.previous(corner);
            boolean spare = keys.getLong(before) == WALL
                    && keys.getLong(corner) == WALL
                    && ring.bend(corner) >= 0
                    && isNearChord(before, ring.next(corner))
                    && (ring.bend(corner) == 0 || ring.isEar(corner));
            if (spare) ring.clip(corner);
            kept = spare ? 0 : kept + 1;
        }
    }

    private boolean isNearChord(int from, int to) {
        Vector2d one = points.get(from);
        Vector2d other = points.get(to);
        for (int i = from; i != to; i = (i + 1) % points.size()) {
            if (Sweeps.squaredDistance(points.get(i).x, points.get(i).y, one.x, one.y, other.x, other.y)
                    > TOLERANCE * TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
