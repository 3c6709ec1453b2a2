package dev.tactus.systems.internal.mesh;

import dev.tactus.components.map.NavMesh;
import dev.tactus.ecs.resource.StateWriter;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The one kind of {@link NavMesh}. Methods that take doubles count from its origin, so that a level far out loses no digits. */
public final class BakedMesh implements NavMesh {
    public static final int NONE = -1;

    /** In metres: how far from a point its slope is measured. */
    private static final float SLOPE_SPAN = 0.05f;

    /** In whole metres. */
    public final int originX;

    public final int originZ;

    /** The size of the voxels that it was baked with, and the highest step, in metres. */
    public final float cellSize;

    public final float step;

    public final FloorPolygon[] floors;
    public final BoxTree floorTree;
    public final Triangles solid;

    /** In metres: how far a position may be from where it was meant to be, through rounding. */
    public final double slack;

    private final Buckets floorsBySquare;
    private final float headroom;
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    /** It keeps the polygons and the array. */
    public BakedMesh(
            int originX,
            int originZ,
            float cellSize,
            float step,
            float headroom,
            List<FloorPolygon> polygons,
            float[] triangles) {
        this.originX = originX;
        this.originZ = originZ;
        this.cellSize = cellSize;
        this.step = step;
        this.headroom = headroom;
        floors = polygons.toArray(FloorPolygon[]::new);
        float[] boxes = boxesOf(floors);
        floorTree = new BoxTree(boxes);
        solid = new Triangles(triangles);
        Vector3f corner = new Vector3f();
        for (int i = 0; i < triangles.length; i += 3) {
            corner.set(triangles[i] + originX, triangles[i + 1], triangles[i + 2] + originZ);
            min.min(corner);
            max.max(corner);
        }
        slack = 2e-4 + 2 * Math.ulp(Math.max(Math.max(-min.x, max.x), Math.max(-min.z, max.z)));
        floorsBySquare = new Buckets(boxes, floor -> true, 2 * slack);
    }

    @Override
    public Vector3fc min() {
        return min;
    }

    @Override
    public Vector3fc max() {
        return max;
    }

    @Override
    public float headroom() {
        return headroom;
    }

    @Override
    public int polygonCount() {
        return floors.length;
    }

    @Override
    public List<Vector3fc> polygon(int index) {
        FloorPolygon floor = floors[index];
        return IntStream.range(0, floor.corners)
                .<Vector3fc>mapToObj(i ->
                        new Vector3f(worldX(floor.x(i)), heightOn(index, floor.x(i), floor.z(i)), worldZ(floor.z(i))))
                .toList();
    }

    @Override
    public float[] triangles() {
        float[] all = localTriangles();
        for (int i = 0; i < all.length; i += 3) {
            all[i] += originX;
            all[i + 2] += originZ;
        }
        return all;
    }

    public float[] localTriangles() {
        return solid.corners.clone();
    }

    public double localX(float x) {
        return (double) x - originX;
    }

    public double localZ(float z) {
        return (double) z - originZ;
    }

    public float worldX(double x) {
        return (float) (x + originX);
    }

    public float worldZ(double z) {
        return (float) (z + originZ);
    }

    @Override
    public float highestStep() {
        return step;
    }

    @Override
    public boolean isFlat() {
        return false;
    }

    /** Off the floors, as on a ledge, it is that of any triangle. Where there is none either, y stays. */
    @Override
    public float heightAt(float atX, float y, float atZ) {
        double x = localX(atX);
        double z = localZ(atZ);
        int floor = floorAt(x, y, z);
        if (floor != NONE) return refine(floors[floor].heightAt(x, z), x, z, y + step);
        double top = solid.topBelow(x, z, Math.max(y, min.y) + headroom / 2);
        return top > Double.NEGATIVE_INFINITY ? (float) top : Math.max(y, min.y);
    }

    /** The height of the real triangles under a point of a polygon. */
    public float heightOn(int floor, double x, double z) {
        return refine(floors[floor].heightAt(x, z), x, z, Float.NEGATIVE_INFINITY);
    }

    /** The rise for each metre at a point of a polygon. The lesser of the two sides counts along each axis, so that a step is no slope. */
    public float slopeOn(int floor, double x, double z) {
        float own = heightOn(floor, x, z);
        float alongX = Math.min(
                Math.abs(heightOn(floor, x + SLOPE_SPAN, z) - own), Math.abs(heightOn(floor, x - SLOPE_SPAN, z) - own));
        float alongZ = Math.min(
                Math.abs(heightOn(floor, x, z + SLOPE_SPAN) - own), Math.abs(heightOn(floor, x, z - SLOPE_SPAN) - own));
        return Vector2f.length(alongX, alongZ) / SLOPE_SPAN;
    }

    /** The polygon that a point stands on or is over. For a point under all, it is the lowest. */
    public int floorAt(double x, double y, double z) {
        int best = NONE;
        double least = Double.POSITIVE_INFINITY;
        int square = floorsBySquare.squareAt(x, z);
        for (int at = floorsBySquare.firstOf(square); at < floorsBySquare.firstOf(square + 1); at++) {
            FloorPolygon floor = floors[floorsBySquare.items[at]];
            if (!floor.meetsBox(x, z, x, z, slack) || floor.shutsOut(x, z, slack)) continue;
            double outside = floor.squaredDistance(x, z);
            if (outside > slack * slack) continue;
            double above = Math.max(y, min.y - headroom) + headroom / 2 - floor.heightAt(x, z);
            double badness = (above >= 0 ? above : NavMesh.MAX_DISTANCE - above) + (outside > 0 ? headroom / 2 : 0);
            if (badness >= least) continue;
            least = badness;
            best = floorsBySquare.items[at];
        }
        return best;
    }

    /**
     * Like {@link #floorAt}, but none if the level's triangles lie between. So a place in an upstairs wall is not on
     * the storey below. Moving a body needs the other rule, since a lift can carry it over such a place.
     */
    public int floorOpenTo(double x, double y, double z) {
        int floor = floorAt(x, y, z);
        if (floor == NONE) return NONE;
        double clearUpTo = floors[floor].heightAt(x, z) + headroom;
        return y > clearUpTo && solid.topBelow(x, z, y + step) > clearUpTo - step ? NONE : floor;
    }

    @Override
    public void fingerprint(StateWriter out) {
        out.writeInt(originX);
        out.writeInt(originZ);
        out.write(new float[] {cellSize, step, headroom}, 0, 3);
        out.write(solid.corners, 0, solid.corners.length);
        for (FloorPolygon floor : floors) {
            out.writeInt(floor.corners);
            out.write(floor.points, 0, 2 * floor.corners);
            out.write(floor.beyond, 0, floor.corners);
            out.write(floor.heights, 0, floor.heights.length);
            out.write(floor.headrooms, 0, floor.headrooms.length);
        }
    }

    /** Over a crack between two planks, the rough height stands. */
    private float refine(float rough, double x, double z, float atLeastUpTo) {
        double top = solid.topBelow(x, z, Math.max(rough + headroom / 2, atLeastUpTo));
        return top >= rough - headroom / 2 ? (float) top : rough;
    }

    private static float[] boxesOf(FloorPolygon[] floors) {
        FloatArrayList boxes = new FloatArrayList();
        for (FloorPolygon floor : floors) {
            DoubleSummaryStatistics range = IntStream.range(0, floor.heights.length)
                    .mapToDouble(i -> floor.heights[i])
                    .summaryStatistics();
            boxes.addElements(boxes.size(), new float[] {
                (float) floor.left,
                (float) range.getMin(),
                (float) floor.top,
                (float) floor.right,
                (float) range.getMax(),
                (float) floor.bottom
            });
        }
        return boxes.toFloatArray();
    }
}
