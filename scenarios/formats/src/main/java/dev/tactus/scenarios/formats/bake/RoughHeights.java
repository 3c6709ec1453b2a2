package dev.tactus.scenarios.formats.bake;

import dev.tactus.components.map.NavMesh;
import dev.tactus.systems.internal.mesh.FloorPolygon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Gives each polygon the heights of the treads under it. They are found by stepping from one that is known, so they are of its own storey. */
final class RoughHeights {
    /** In cells: how near a polygon a tread counts as under it. */
    private static final double MARGIN = 0.01;

    private final WalkableSpans treads;
    private final double cellSize;
    private final int cellsASquare;
    private final FloorPolygon[] floors;
    private final int[] seeds;

    /** For the box of cells round the polygon in hand: the columns of each row that touch it, and the tread in each cell. */
    private int left;

    private int top;
    private int width;
    private int[] firstOfRow = {};
    private int[] lastOfRow = {};
    private int[] found = {};
    private final IntArrayList queue = new IntArrayList();

    private RoughHeights(Triangulation.Polygons polygons, WalkableSpans treads, double cellSize, float headroom) {
        this.treads = treads;
        this.cellSize = cellSize;
        cellsASquare = (int) Math.max(1, headroom / 4 / cellSize);
        floors = polygons.floors().toArray(FloorPolygon[]::new);
        seeds = polygons.treads().toIntArray();
    }

    static void measure(Triangulation.Polygons polygons, WalkableSpans treads, double cellSize, float headroom) {
        new RoughHeights(polygons, treads, cellSize, headroom).measureAll();
    }

    private void measureAll() {
        IntArrayList ready = IntArrayList.toList(
                IntStream.range(0, floors.length).filter(floor -> seeds[floor] != WalkableSpans.NONE));
        for (int at = 0; at < ready.size(); at++) {
            FloorPolygon floor = floors[ready.getInt(at)];
            flood(floor, seeds[ready.getInt(at)]);
            sample(floor);
            for (int side = 0; side < floor.corners; side++) {
                int beyond = floor.beyond[side];
                if (beyond == FloorPolygon.WALL || seeds[beyond] != WalkableSpans.NONE) continue;
                seeds[beyond] =
                        treadAt((floor.x(side) + floor.x(side + 1)) / 2, (floor.z(side) + floor.z(side + 1)) / 2);
                if (seeds[beyond] != WalkableSpans.NONE) ready.add(beyond);
            }
        }
    }

    private int treadAt(double x, double z) {
        return found[((int) (z / cellSize) - top) * width + (int) (x / cellSize) - left];
    }

    private void flood(FloorPolygon floor, int seed) {
        frame(floor);
        int column = columnOf(seed);
        queue.clear();
        visit(column % treads.columns - left, column / treads.columns - top, seed);
        for (int at = 0; at < queue.size(); at += 2) {
            int x = queue.getInt(at);
            int z = queue.getInt(at + 1);
            for (int direction = 0; direction < 4; direction++) {
                visit(
                        x + WalkableSpans.STEP_X[direction],
                        z + WalkableSpans.STEP_Z[direction],
                        treads.next(found[z * width + x], direction));
            }
        }
    }

    private void visit(int x, int z, int tread) {
        if (tread == WalkableSpans.NONE
                || z < 0
                || z >= firstOfRow.length
                || x < firstOfRow[z]
                || x > lastOfRow[z]
                || found[z * width + x] != WalkableSpans.NONE) {
            return;
        }
        found[z * width + x] = tread;
        queue.add(x);
        queue.add(z);
    }

    private int columnOf(int tread) {
        int low = 0;
        for (int high = treads.firstOfColumn.length - 1; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (treads.firstOfColumn[middle] <= tread) low = middle;
            else high = middle;
        }
        return low;
    }

    private void frame(FloorPolygon floor) {
        left = (int) (floor.left / cellSize - MARGIN);
        top = (int) (floor.top / cellSize - MARGIN);
        width = (int) (floor.right / cellSize + MARGIN) - left + 1;
        firstOfRow = new int[(int) (floor.bottom / cellSize + MARGIN) - top + 1];
        lastOfRow = new int[firstOfRow.length];
        Arrays.fill(firstOfRow, width);
        for (int side = 0; side < floor.corners; side++) {
            widenBy(
                    floor.x(side) / cellSize - left,
                    floor.z(side) / cellSize - top,
                    floor.x(side + 1) / cellSize - left,
                    floor.z(side + 1) / cellSize - top);
        }
        found = IntArrays.grow(found, width * firstOfRow.length, 0);
        Arrays.fill(found, 0, width * firstOfRow.length, WalkableSpans.NONE);
    }

    private void widenBy(double x0, double z0, double x1, double z1) {
        int last = Math.min(firstOfRow.length - 1, (int) (Math.max(z0, z1) + MARGIN));
        for (int row = (int) (Math.min(z0, z1) - MARGIN); row <= last; row++) {
            double enters = z0 == z1 ? x0 : x0 + (x1 - x0) * Math.max(0, Math.min(1, (row - MARGIN - z0) / (z1 - z0)));
            double leaves =
                    z0 == z1 ? x1 : x0 + (x1 - x0) * Math.max(0, Math.min(1, (row + 1 + MARGIN - z0) / (z1 - z0)));
            firstOfRow[row] = Math.min(firstOfRow[row], (int) (Math.min(enters, leaves) - MARGIN));
            lastOfRow[row] = Math.min(width - 1, Math.max(lastOfRow[row], (int) (Math.max(enters, leaves) + MARGIN)));
        }
    }

    /** A square has the height of its highest tread, or without any that of the nearest square. */
    private void sample(FloorPolygon floor) {
        floor.square = (float) (cellsASquare * cellSize);
        floor.columns = (int) ((floor.right - floor.left) / floor.square) + 1;
        float[] heights = new float[floor.columns * ((int) ((floor.bottom - floor.top) / floor.square) + 1)];
        Arrays.fill(heights, Float.NEGATIVE_INFINITY);
        floor.heights = heights;
        float[] headrooms = new float[heights.length];
        Arrays.fill(headrooms, Float.POSITIVE_INFINITY);
        floor.headrooms = headrooms;
        for (int at = 0; at < queue.size(); at += 2) {
            int x = queue.getInt(at);
            int z = queue.getInt(at + 1);
            int square = floor.rowOf((top + z + 0.5) * cellSize) * floor.columns
                    + floor.columnOf((left + x + 0.5) * cellSize);
            int tread = found[z * width + x];
            heights[square] = Math.max(heights[square], treads.heights.getFloat(tread));
            // A cell that only touches the polygon may be under the lintel next door.
            if (floor.squaredDistance((left + x + 0.5) * cellSize, (top + z + 0.5) * cellSize)
                    > cellSize * cellSize / 8) {
                continue;
            }
            headrooms[square] =
                    Math.min(headrooms[square], treads.ceilings.getFloat(tread) - treads.heights.getFloat(tread));
        }
        fillGaps(heights, floor.columns);
        if (IntStream.range(0, heights.length)
                .anyMatch(square -> heights[square] != heights[0] || headrooms[square] != headrooms[0])) {
            return;
        }
        floor.heights = new float[] {heights[0]};
        floor.headrooms = new float[] {headrooms[0]};
        floor.columns = 1;
        floor.square = NavMesh.MAX_SIDE;
    }

    private static void fillGaps(float[] heights, int columns) {
        IntArrayList known = IntArrayList.toList(
                IntStream.range(0, heights.length).filter(square -> Float.isFinite(heights[square])));
        for (int at = 0; at < known.size(); at++) {
            int square = known.getInt(at);
            for (int direction = 0; direction < 4; direction++) {
                int column = square % columns + WalkableSpans.STEP_X[direction];
                int next = square + WalkableSpans.STEP_X[direction] + columns * WalkableSpans.STEP_Z[direction];
                if (column < 0
                        || column >= columns
                        || next < 0
                        || next >= heights.length
                        || Float.isFinite(heights[next])) {
                    continue;
                }
                heights[next] = heights[square];
                known.add(next);
            }
        }
    }
}
