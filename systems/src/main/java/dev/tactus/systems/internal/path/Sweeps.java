package dev.tactus.systems.internal.path;

/** Discs and rays that move through a grid. All is in cells, not metres. */
public final class Sweeps {
    private Sweeps() {}

    /** Whether a disc stays on open cells all along a straight line. It may touch a wall, unless it is a mere point. */
    public static boolean isClear(BitGrid grid, double x0, double z0, double x1, double z1, double discRadius) {
        double radius = Math.max(discRadius, 1e-9);
        double left = Math.min(x0, x1) - radius;
        double right = Math.max(x0, x1) + radius;
        double top = Math.min(z0, z1);
        double bottom = Math.max(z0, z1);
        if (!(left >= 0 && top >= radius && bottom + radius <= grid.height() && right <= grid.width())) return false;
        // Most steps are nowhere near a wall.
        return grid.isSmallAndOpen((int) left, (int) (top - radius), (int) right, (int) (bottom + radius))
                || missesWalls(grid, x0, z0, x1, z1, radius);
    }

    private static boolean missesWalls(BitGrid grid, double x0, double z0, double x1, double z1, double radius) {
        double top = Math.min(z0, z1);
        double bottom = Math.max(z0, z1);
        double slope = z0 == z1 ? 0 : (x1 - x0) / (z1 - z0);
        for (int row = (int) (top - radius); row < bottom + radius; row++) {
            // Only walls beside the part of the line from which the disc reaches into this row need a closer look.
            double enter = z0 == z1 ? x0 : x0 + slope * (Math.max(top, row - radius) - z0);
            double leave = z0 == z1 ? x1 : x0 + slope * (Math.min(bottom, row + 1 + radius) - z0);
            int last = Math.min(grid.width() - 1, (int) (Math.max(enter, leave) + radius));
            for (int wall = grid.nextBlocked((int) (Math.min(enter, leave) - radius), last, row);
                    wall <= last;
                    wall = grid.nextBlocked(wall + 1, last, row)) {
                if (meetsCell(x0 - wall, z0 - row, x1 - wall, z1 - row, radius)) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * How much of a line lies before the first wall that it meets, from 0 to 1, or infinity if it meets none. Where it
     * goes exactly through a corner, a wall on either side stops it, so that it never slips between two.
     */
    public static double firstHit(BitGrid grid, double x0, double z0, double x1, double z1) {
        int column = (int) Math.floor(x0);
        int row = (int) Math.floor(z0);
        if (!Double.isFinite(x0 + z0 + x1 + z1) || !grid.isOpen(column, row)) {
            return 0;
        }
        int columnStep = x1 > x0 ? 1 : -1;
        int rowStep = z1 > z0 ? 1 : -1;
        double toColumn = toEdge(column, x0, x1);
        double toRow = toEdge(row, z0, z1);
        for (double share = Math.min(toColumn, toRow); share <= 1; share = Math.min(toColumn, toRow)) {
            if (toColumn == toRow && !(grid.isOpen(column + columnStep, row) && grid.isOpen(column, row + rowStep))) {
                return share;
            }
            if (toColumn == share) {
                column += columnStep;
                toColumn = toEdge(column, x0, x1);
            } else {
                row += rowStep;
                toRow = toEdge(row, z0, z1);
            }
            if (!grid.isOpen(column, row)) {
                return share;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** The same both ways round. */
    public static boolean isVisible(BitGrid grid, double x0, double z0, double x1, double z1) {
        boolean forward = x0 < x1 || (x0 == x1 && z0 < z1);
        return (forward ? firstHit(grid, x0, z0, x1, z1) : firstHit(grid, x1, z1, x0, z0)) > 1;
    }

    /** The square of the distance from a point to a stretch of line. */
    public static double squaredDistance(double x, double z, double x0, double z0, double x1, double z1) {
        double legX = x1 - x0;
        double legZ = z1 - z0;
        double along = (x - x0) * legX + (z - z0) * legZ;
        double share = along <= 0 ? 0 : Math.min(1, along / (legX * legX + legZ * legZ));
        double offX = x0 + legX * share - x;
        double offZ = z0 + legZ * share - z;
        return offX * offX + offZ * offZ;
    }

    /** Whether each of two stretches of line has its ends on both sides of the other. */
    public static boolean cross(
            double x0, double z0, double x1, double z1, double u0, double v0, double u1, double v1) {
        return ((x1 - x0) * (v0 - z0) - (z1 - z0) * (u0 - x0)) * ((x1 - x0) * (v1 - z0) - (z1 - z0) * (u1 - x0)) < 0
                && ((u1 - u0) * (z0 - v0) - (v1 - v0) * (x0 - u0)) * ((u1 - u0) * (z1 - v0) - (v1 - v0) * (x1 - u0))
                        < 0;
    }

    /** Whether a stretch of line goes through the cell round the origin. */
    private static boolean crossesCell(double x0, double z0, double x1, double z1) {
        if (Math.min(x0, x1) >= 0.5
                || Math.max(x0, x1) <= -0.5
                || Math.min(z0, z1) >= 0.5
                || Math.max(z0, z1) <= -0.5) {
            return false;
        }
        return 2 * Math.abs(x0 * z1 - z0 * x1) <= Math.abs(x1 - x0) + Math.abs(z1 - z0);
    }

    private static double toEdge(int cell, double from, double to) {
        return from == to ? Double.POSITIVE_INFINITY : (cell + (to > from ? 1 : 0) - from) / (to - from);
    }

    /** For the cell whose first corner is the origin. Where the two do not cross, an end or a corner is nearest. */
    private static boolean meetsCell(double x0, double z0, double x1, double z1, double radius) {
        if (crossesCell(x0 - 0.5, z0 - 0.5, x1 - 0.5, z1 - 0.5)) {
            return true;
        }
        double nearest = Math.min(squaredGap(x0, z0), squaredGap(x1, z1));
        for (int corner = 0; corner < 4; corner++) {
            nearest = Math.min(nearest, squaredDistance(corner & 1, corner >> 1, x0, z0, x1, z1));
        }
        return nearest < radius * radius;
    }

    static double squaredGap(double x, double z) {
        double gapX = Math.max(0, Math.max(-x, x - 1));
        double gapZ = Math.max(0, Math.max(-z, z - 1));
        return gapX * gapX + gapZ * gapZ;
    }
}
