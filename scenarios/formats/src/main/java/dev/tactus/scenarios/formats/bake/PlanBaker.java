package dev.tactus.scenarios.formats.bake;

import dev.tactus.components.map.BakeSettings;
import dev.tactus.systems.internal.mesh.BakedMesh;
import dev.tactus.systems.internal.mesh.FloorPolygon;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.overlayng.PrecisionReducer;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Bakes a floor plan, exactly. It lies at the height 0, with its y as z. */
public final class PlanBaker {
    public static final int MAX_POINTS = 100_000;

    /** In metres: the least height of its walls. */
    private static final float WALL_HEIGHT = 3;

    /** Corners snap to a micrometre, which joins rooms whose shared wall was rounded apart. */
    private static final PrecisionModel PRECISION = new PrecisionModel(1e6);

    private final Plot plot;
    private final Triangulation triangulation = new Triangulation();
    private final Map<Coordinate, Integer> vertices = new HashMap<>();
    private final FloatArrayList triangles = new FloatArrayList();

    private PlanBaker(Plot plot) {
        this.plot = plot;
    }

    /**
     * Joins the rooms that touch.
     *
     * @throws IllegalArgumentException past a limit, or for a polygon that is not valid */
    public static BakedMesh bake(List<Polygon> rooms, BakeSettings settings) {
        if (rooms.stream().mapToInt(Polygon::getNumPoints).sum() > MAX_POINTS) {
            throw new IllegalArgumentException(
                    "the plan has more than " + MAX_POINTS + " points, which is the limit; simplify it");
        }
        Envelope box = new Envelope();
        for (int i = 0; i < rooms.size(); i++) {
            requireValid(rooms.get(i), i);
            box.expandToInclude(rooms.get(i).getEnvelopeInternal());
        }
        PlanBaker baker = new PlanBaker(Plot.around(
                new Vector3d(box.getMinX(), 0, box.getMinY()), new Vector3d(box.getMaxX(), 0, box.getMaxY())));
        // The union leaves a lone room as it is, with any repeated points, on which the triangulator fails.
        Geometry all = PrecisionReducer.reducePrecision(
                UnaryUnionNG.union(new ArrayList<Geometry>(rooms), new GeometryFactory(), PRECISION), PRECISION);
        if (all.isEmpty()) {
            throw new IllegalArgumentException(
                    "nothing in the plan can be walked on, since it has no area; give a POLYGON in metres");
        }
        return baker.bake(all, settings);
    }

    private static void requireValid(Polygon room, int index) {
        TopologyValidationError error = new IsValidOp(room).getValidationError();
        if (error == null) return;
        throw new IllegalArgumentException("polygon " + (index + 1) + " is not valid at x " + error.getCoordinate().x
                + ", y " + error.getCoordinate().y + " (" + error.getMessage().toLowerCase(Locale.ROOT)
                + "); correct it there");
    }

    private BakedMesh bake(Geometry floor, BakeSettings settings) {
        for (Tri triangle : new PolygonTriangulator(floor).getTriangles()) {
            boolean leftwards =
                    Orientation.index(triangle.getCoordinate(0), triangle.getCoordinate(1), triangle.getCoordinate(2))
                            == Orientation.COUNTERCLOCKWISE;
            int[] corners = IntStream.range(0, 3)
                    .map(i -> vertexOf(triangle.getCoordinate(leftwards ? i : 2 - i)))
                    .toArray();
            for (int i = 0; i < 3; i++) {
                triangulation.addEdge(corners[i], Triangulation.keyOf(corners[i], corners[(i + 1) % 3]));
            }
        }
        List<FloorPolygon> floors =
                triangulation.finish(plot.widestPolygon(), 1).floors();
        for (FloorPolygon polygon : floors) build(polygon, Math.max(WALL_HEIGHT, settings.height()));
        return new BakedMesh(
                plot.originX(),
                plot.originZ(),
                0,
                settings.step(),
                settings.height(),
                floors,
                triangles.toFloatArray());
    }

    private int vertexOf(Coordinate point) {
        return vertices.computeIfAbsent(
                point, at -> triangulation.addVertex(at.x - plot.originX(), at.y - plot.originZ(), WalkableSpans.NONE));
    }

    /** The triangles of its floor and its walls. */
    private void build(FloorPolygon polygon, float height) {
        for (int side = 0; side < polygon.corners; side++) {
            if (side >= 2) add(polygon, new int[] {0, side, side - 1}, 0, 0, 0);
            if (polygon.beyond[side] != FloorPolygon.WALL) continue;
            add(polygon, new int[] {side, side + 1, side + 1}, 0, 0, height);
            add(polygon, new int[] {side, side + 1, side}, 0, height, height);
        }
    }

    private void add(FloorPolygon polygon, int[] corners, float... heights) {
        for (int i = 0; i < 3; i++) {
            triangles.addElements(
                    triangles.size(),
                    new float[] {(float) polygon.x(corners[i]), heights[i], (float) polygon.z(corners[i])});
        }
    }
}
