package dev.tactus.components.neighbours;

/**
 * One direction of the index's grid. The grid repeats, so it needs no bounds, and a far outlier costs nothing. On a
 * torus, it repeats with the world.
 */
final class GridAxis {
    /** In cells. Rounding must not lose a point that lies exactly at a query's radius. */
    private static final double SLACK = 1e-6;

    int cells;

    private final double wrap;
    private final double cellsPerMetre;

    GridAxis(float cellSize, float wrap, int maxCells) {
        this.wrap = wrap;
        cells = wrap == 0 ? maxCells : (int) Math.max(1, Math.min(maxCells, wrap / cellSize));
        cellsPerMetre = wrap == 0 ? 1.0 / cellSize : cells / (double) wrap;
    }

    /** How many cells it takes for no two between these coordinates to share one. */
    double wanted(float low, float high) {
        return Math.max(1, ((double) high - low) * cellsPerMetre + 2);
    }

    void use(int count) {
        cells = count;
    }

    boolean wraps() {
        return wrap != 0;
    }

    int cellOf(float coordinate) {
        return repeat((long) Math.floor(coordinate * cellsPerMetre));
    }

    /** The first cell within a radius of a point. */
    int first(float centre, double radius) {
        return repeat((long) low(centre, radius));
    }

    /** How many cells lie within a radius of a point, counting each once. */
    int span(float centre, double radius) {
        double count = Math.floor((centre + radius) * cellsPerMetre + SLACK) - low(centre, radius) + 1;
        return count < cells ? (int) count : cells;
    }

    /** The shortest way from one coordinate to another. */
    double offset(float from, float to) {
        double offset = (double) to - from;
        return wrap == 0 || Math.abs(offset) <= wrap / 2 ? offset : offset - wrap * Math.rint(offset / wrap);
    }

    /** Many processors take four times as long to divide a long as an int. */
    private int repeat(long cell) {
        return cell == (int) cell ? Math.floorMod((int) cell, cells) : Math.floorMod(cell, cells);
    }

    private double low(float centre, double radius) {
        return Math.floor((centre - radius) * cellsPerMetre - SLACK);
    }
}
