package dev.tactus.systems.internal.path;

import dev.tactus.components.map.GridMap;

/**
 * The distances from some cells at a map's edge to all others. No way between two cells is shorter than the difference of their distances
 * (Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory", 2005). That stays true for wider bodies, for dearer
 * ground and with more walls, so one table serves all grids of a map, for as long as none of its walls is taken away. It is immutable.
 */
public final class Landmarks {
    /** A table that bounds nothing. */
    public static final Landmarks NONE = new Landmarks(0, 0);

    /** The steps in which distances are kept, for each cell of length. */
    static final int STEPS = 16;

    static final int COUNT = 16;

    /** A search on a smaller map is short anyway, and a larger one would take more than 32 MiB. */
    private static final int FEWEST_CELLS = 128 * 128;

    private static final int MOST_CELLS = 1024 * 1024;

    /** The table is worth its time where one cell in so many is a jump point. */
    private static final int SCATTERED = 8;

    /** A block of 8 × 4 cells fills a cache line. */
    private static final int BLOCK_WIDTH = 8;

    private static final int BLOCK_HEIGHT = 4;

    private final int width;
    private final int height;
    private final int blocksAcross;
    private final char[][] distances;

    private Landmarks(int width, int height) {
        this.width = width;
        this.height = height;
        blocksAcross = width / BLOCK_WIDTH + 1;
        distances = new char[COUNT][blocksAcross * (height / BLOCK_HEIGHT + 1) * BLOCK_WIDTH * BLOCK_HEIGHT];
    }

    /** The table of a map with scattered walls, which is made once, or else {@link #NONE}. */
    public static Landmarks of(GridMap map) {
        int cells = map.width() * map.height();
        if (cells < FEWEST_CELLS || cells > MOST_CELLS) return NONE;
        return map.derived(Landmarks.class, () -> {
            NavGrid grid = new NavGrid(BitGrid.of(map), 1);
            return grid.turningCells() < cells / SCATTERED ? NONE : measure(grid);
        });
    }

    /** For a grid of plain ground and of bodies that fit in one cell. */
    static Landmarks measure(NavGrid grid) {
        Landmarks table = new Landmarks(grid.ground().width(), grid.ground().height());
        FlowField field = new FlowField(grid, GridMap.MAX_SIDE);
        int inside = cellOfLargestArea(grid);
        for (int landmark = 0; landmark < COUNT; landmark++) {
            double x = table.width * alongEdge(landmark);
            double z = table.height * alongEdge(landmark + COUNT / 4);
            field.build(grid, grid.nearestReachable(inside, x, z), GridMap.MAX_SIDE);
            table.fill(table.distances[landmark], field);
        }
        return table;
    }

    boolean covers(int column, int row) {
        return column >= 0 && row >= 0 && column < width && row < height;
    }

    /** By {@link #placeOf}, rounded down. Those that are too long, and those of cells without a way, are all the greatest char. */
    char[] distancesFrom(int landmark) {
        return distances[landmark];
    }

    int placeOf(int column, int row) {
        int block = (row >> 2) * blocksAcross + (column >> 3);
        return (block * BLOCK_HEIGHT + (row & (BLOCK_HEIGHT - 1))) * BLOCK_WIDTH + (column & (BLOCK_WIDTH - 1));
    }

    private void fill(char[] into, FlowField field) {
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                double steps = field.cost(Cell.of(column, row)) * STEPS;
                into[placeOf(column, row)] = (char) Math.min(Character.MAX_VALUE, (int) steps);
            }
        }
    }

    /** One coordinate of a point that goes round the unit square, a side in each quarter of the count. */
    private static double alongEdge(int landmark) {
        double sides = 4.0 * (landmark % COUNT) / COUNT;
        return Math.max(0, Math.min(1, Math.min(sides, 3 - sides)));
    }

    private static int cellOfLargestArea(NavGrid grid) {
        int best = Cell.NONE;
        int most = 0;
        for (int row = 0; row < grid.ground().height(); row++) {
            for (int column = 0; column < grid.ground().width(); column++) {
                int size = grid.reachableCount(Cell.of(column, row));
                if (size > most) best = Cell.of(column, row);
                most = Math.max(most, size);
            }
        }
        return best;
    }
}
