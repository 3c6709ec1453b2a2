package dev.tactus.components.map;

import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An immutable grid of open and blocked cells in the XZ plane. Cell (column, row) covers x from column to column + 1
 * and z from row to row + 1, times the cell size. Everything outside the grid is blocked.
 */
public final class GridMap implements LevelMap {
    public static final Resource<GridMap> RESOURCE = sharedKey();

    /** The most columns, and the most rows. */
    public static final int MAX_SIDE = 4096;

    private final int width;
    private final int height;
    private final float cellSize;
    private final double cellsPerMetre;

    /** By cell, row after row, or empty where all ground is plain. */
    private final float[] costs;

    /** A bit per cell, row after row, set where it is blocked. */
    private final long[] walls;

    /** The height of each corner of a cell, row after row. Empty for a flat map. */
    private final float[] heights;

    private final AtomicReference<Object> derived = new AtomicReference<>();

    /** Says which cells are blocked. */
    @FunctionalInterface
    public interface Walls {
        boolean isBlocked(int column, int row);
    }

    private GridMap(int width, int height, float cellSize, long[] walls, float[] heights, float[] costs) {
        this.costs = costs;
        this.heights = heights;
        this.width = width;
        this.height = height;
        this.cellSize = cellSize;
        cellsPerMetre = 1.0 / cellSize;
        this.walls = walls;
    }

    /** Says how dear each cell is. */
    @FunctionalInterface
    public interface Costs {
        float at(int column, int row);
    }

    /** A map with cells of 1 m. It asks about each cell once, row after row. */
    public static GridMap of(int width, int height, Walls walls) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a map has 1 to " + MAX_SIDE + " cells a side, not " + width + " x " + height);
        }
        long[] bits = new long[(width * height + 63) / 64];
        for (int row = 0, cell = 0; row < height; row++) {
            for (int column = 0; column < width; column++, cell++) {
                if (walls.isBlocked(column, row)) {
                    bits[cell >>> 6] |= 1L << cell;
                }
            }
        }
        return new GridMap(width, height, 1, bits, new float[0], new float[0]);
    }

    /** A map from rows of equal length, with true where a cell is blocked. */
    public static GridMap of(boolean[][] blocked) {
        for (boolean[] row : blocked) {
            if (row.length != blocked[0].length) {
                throw new IllegalArgumentException(
                        "a map's rows must be equally long, not " + blocked[0].length + " and " + row.length);
            }
        }
        return of(blocked.length == 0 ? 0 : blocked[0].length, blocked.length, (column, row) -> blocked[row][column]);
    }

    /** The same cells at another size, from 0.001 to 1000 m. */
    public GridMap withCellSize(float metres) {
        if (metres >= 0.001f && metres <= 1000) {
            return new GridMap(width, height, metres, walls, heights, costs);
        }
        throw new IllegalArgumentException("a cell is 0.001 to 1000 m wide, not " + metres);
    }

    /** The same cells on uneven ground. It asks about each corner once. */
    public GridMap withHeights(Heights ground) {
        float[] corners = new float[(width + 1) * (height + 1)];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = ground.at(i % (width + 1), i / (width + 1));
            if (!Float.isFinite(corners[i])) {
                throw new IllegalArgumentException(
                        "the height at column " + i % (width + 1) + ", row " + i / (width + 1) + " is " + corners[i]);
            }
        }
        return new GridMap(width, height, cellSize, walls, corners, costs);
    }

    /** The same cells with costs from 1 to 100, as in a costly zone. It asks about each cell once. */
    public GridMap withCosts(Costs ground) {
        float[] cells = new float[width * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = ground.at(i % width, i / width);
            if (!(cells[i] >= 1 && cells[i] <= 100)) {
                throw new IllegalArgumentException("a cost is 1 to 100, not " + cells[i]);
            }
        }
        return new GridMap(width, height, cellSize, walls, heights, cells);
    }

    /** For a navigation back end: a table that depends on this map alone. The map keeps the last one, so that its worlds share it. Any thread. */
    public <T> T derived(Class<T> type, Supplier<T> maker) {
        return type.cast(derived.updateAndGet(kept -> type.isInstance(kept) ? kept : maker.get()));
    }

    public boolean hasCosts() {
        return costs.length > 0;
    }

    /** How many metres elsewhere a metre in this cell is worth. */
    public float costOf(int column, int row) {
        return hasCosts() && column >= 0 && column < width && row >= 0 && row < height
                ? costs[row * width + column]
                : 1;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The side of a cell, in metres. */
    public float cellSize() {
        return cellSize;
    }

    /** All that lies outside the map is. */
    public boolean isBlocked(int column, int row) {
        if (column < 0 || row < 0 || column >= width || row >= height) {
            return true;
        }
        int cell = row * width + column;
        return (walls[cell >>> 6] & (1L << cell)) != 0;
    }

    /** A bit for each of the 64 cells from a column on, which is set where the cell is open. The first is the lowest. */
    public long openCells(int column, int row) {
        if (column < 0 || column >= width || row < 0 || row >= height) {
            return 0;
        }
        int cell = row * width + column;
        long next = cell % 64 == 0 || cell / 64 + 1 == walls.length ? 0 : walls[cell / 64 + 1] << -cell;
        return ~((walls[cell / 64] >>> cell) | next) & (width - column >= 64 ? -1L : (1L << (width - column)) - 1);
    }

    @Override
    public boolean isFlat() {
        return heights.length == 0;
    }

    /** The y of the ground, blended between the corners of a cell. Outside the map, it is that of the nearest edge. */
    public float heightAt(float x, float z) {
        if (isFlat()) {
            return 0;
        }
        double across = cellsUpTo(width, x);
        double down = cellsUpTo(height, z);
        int column = Math.min(width - 1, (int) across);
        int row = Math.min(height - 1, (int) down);
        int corner = row * (width + 1) + column;
        double near = heights[corner] + (heights[corner + 1] - heights[corner]) * (across - column);
        double far = heights[corner + width + 1]
                + (heights[corner + width + 2] - heights[corner + width + 1]) * (across - column);
        return (float) (near + (far - near) * (down - row));
    }

    private double cellsUpTo(int limit, float metres) {
        double cells = metres * cellsPerMetre;
        return cells < 0 ? 0 : cells > limit ? limit : cells;
    }

    /** The steepest rise in a cell, in metres for each metre. */
    public float slope(int column, int row) {
        if (isFlat()) {
            return 0;
        }
        int near = Objects.checkIndex(row, height) * (width + 1) + Objects.checkIndex(column, width);
        int far = near + width + 1;
        double across =
                Math.max(Math.abs(heights[near + 1] - heights[near]), Math.abs(heights[far + 1] - heights[far]));
        double down = Math.max(Math.abs(heights[far] - heights[near]), Math.abs(heights[far + 1] - heights[near + 1]));
        return (float) (Math.sqrt(across * across + down * down) / cellSize);
    }

    @Override
    public Vector3fc min() {
        return new Vector3f(0, Float.NEGATIVE_INFINITY, 0);
    }

    @Override
    public Vector3fc max() {
        return new Vector3f(width * cellSize, Float.POSITIVE_INFINITY, height * cellSize);
    }

    public int blockedCount() {
        int count = 0;
        for (long word : walls) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The column of an x, or the row of a z. It is -1 below zero and for NaN. */
    public int cellAt(float metres) {
        return metres >= 0 ? (int) ((double) metres / cellSize) : -1;
    }

    /** The x of a column's middle, or the z of a row's. */
    public float centreOf(int cell) {
        return (cell + 0.5f) * cellSize;
    }

    @Override
    public void fingerprint(StateWriter out) {
        out.writeInt(width);
        out.writeInt(height);
        out.writeFloat(cellSize);
        if (hasCosts()) {
            out.write(costs, 0, costs.length);
        }
        out.write(walls, 0, walls.length);
        out.write(heights, 0, heights.length);
    }

    @Override
    public float heightAt(float x, float y, float z) {
        return heightAt(x, z);
    }

    @SuppressWarnings("unchecked") // The ground's key was made for this class.
    private static Resource<GridMap> sharedKey() {
        return (Resource<GridMap>) (Resource<?>) Ground.RESOURCE;
    }
}
