package dev.tactus.scenarios.formats.bake;

import dev.tactus.components.map.BakeSettings;
import dev.tactus.systems.internal.mesh.BakedMesh;
import dev.tactus.systems.internal.mesh.Triangles;
import java.util.function.DoubleConsumer;
import org.joml.Vector3d;

/** Bakes triangles, by way of voxels. */
public final class TriangleBaker {
    public static final int MAX_TRIANGLES = 2_000_000;
    public static final int MAX_CELLS = 16_000_000;

    /** In metres: the size of a cell where none is given, and the most that it then grows to. */
    private static final double USUAL_CELL = 0.1;

    private static final double COARSEST = 0.5;

    private TriangleBaker() {}

    /**
     * Finds the floors.
     *
     * @param corners the x, y and z of each triangle's three corners
     * @param progress is told the share that is done
     * @throws IllegalArgumentException past a limit, or if there is no floor, with the reason
     */
    public static BakedMesh bake(float[] corners, BakeSettings settings, DoubleConsumer progress) {
        Plot plot = plotOf(corners);
        float[] local = corners.clone();
        for (int i = 0; i < local.length; i += 3) {
            local[i] -= plot.originX();
            local[i + 2] -= plot.originZ();
        }
        double cellSize = cellSizeFor(plot, settings);
        WalkableSpans treads = findTreads(local, plot, cellSize, settings, progress);
        progress.accept(0.6);
        Triangulation triangulation = new Triangulation();
        new Strips(treads).forEach(contour -> contour.addTo(triangulation));
        progress.accept(0.7);
        Triangulation.Polygons polygons = triangulation.finish(plot.widestPolygon() / cellSize, cellSize);
        progress.accept(0.8);
        RoughHeights.measure(polygons, treads, cellSize, settings.height());
        BakedMesh mesh = new BakedMesh(
                plot.originX(),
                plot.originZ(),
                (float) cellSize,
                settings.step(),
                settings.height(),
                polygons.floors(),
                local);
        progress.accept(1);
        return mesh;
    }

    private static Plot plotOf(float[] corners) {
        if (corners.length == 0) {
            throw new IllegalArgumentException("the level has no triangles; export its meshes with their faces");
        }
        if (corners.length % Triangles.SIZE != 0 || corners.length / Triangles.SIZE > MAX_TRIANGLES) {
            throw new IllegalArgumentException("a level has nine numbers for each of up to " + MAX_TRIANGLES
                    + " triangles, not " + corners.length + " in all");
        }
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d corner = new Vector3d();
        for (int i = 0; i < corners.length; i += 3) {
            if (!corner.set(corners[i], corners[i + 1], corners[i + 2]).isFinite()) {
                throw new IllegalArgumentException(
                        "a corner of triangle " + i / Triangles.SIZE + " is not finite; correct it");
            }
            min.min(corner);
            max.max(corner);
        }
        return Plot.around(min, max);
    }

    /** By its decimal digits, so that ten cells of 0.1 are a metre. */
    private static double cellSizeFor(Plot plot, BakeSettings settings) {
        double least = Math.sqrt((double) plot.width() * plot.depth() / MAX_CELLS);
        double enough = Math.ceil(least / USUAL_CELL) / (1 / USUAL_CELL);
        double cellSize =
                settings.cellSize() == 0 ? Math.min(COARSEST, enough) : Math.rint(settings.cellSize() * 1e4) / 1e4;
        if (cellSize >= least) return cellSize;
        throw new IllegalArgumentException("the level is " + plot.width() + " x " + plot.depth()
                + " m, which is more than the limit of " + MAX_CELLS + " cells of " + cellSize
                + " m; give a cellSize of " + enough + ", or if it is in centimetres a scale of 0.01");
    }

    private static WalkableSpans findTreads(
            float[] corners, Plot plot, double cellSize, BakeSettings settings, DoubleConsumer progress) {
        Voxels voxels = new Voxels(
                (int) (plot.width() / cellSize) + 2, (int) (plot.depth() / cellSize) + 2, cellSize, settings.slope());
        boolean anyLevel = false;
        for (int at = 0; at < corners.length; at += Triangles.SIZE) {
            if (at % (256 * Triangles.SIZE) == 0) progress.accept(0.5 * at / corners.length);
            anyLevel |= voxels.add(corners, at);
        }
        WalkableSpans treads = new WalkableSpans(voxels, settings);
        if (treads.count() > 0) return treads;
        String cause = "each level surface is narrower than three cells of " + cellSize
                + " m; check the scale and which axis is up, or give a smaller cellSize";
        if (treads.cramped > 0) {
            cause = "no wide floor has " + settings.height()
                    + " m of room above it; check the scale, or give a lower height";
        }
        if (!anyLevel) {
            cause = "every triangle is steeper than " + settings.slope()
                    + " degrees; check which axis is up, or give a greater slope";
        }
        throw new IllegalArgumentException("nothing in the level can be walked on: " + cause);
    }
}
