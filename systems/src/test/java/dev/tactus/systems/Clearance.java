package dev.tactus.systems;

import dev.tactus.components.map.GridMap;

/** Tests a body against a map cell by cell, independently of the grids that the systems use. */
public final class Clearance {
    private Clearance() {}

    /** Whether a disc lies on open cells. It may touch a wall. */
    public static boolean hasRoom(GridMap map, float x, float z, float radius) {
        if (map.isBlocked(map.cellAt(x), map.cellAt(z))) {
            return false;
        }
        // Rounding must not turn touching into overlapping.
        double reach = radius - 2.0 * Math.ulp(Math.max(x, z));
        for (int row = map.cellAt(z - radius); row <= map.cellAt(z + radius); row++) {
            for (int column = map.cellAt(x - radius); column <= map.cellAt(x + radius); column++) {
                double dx = gap(x, column, map.cellSize());
                double dz = gap(z, row, map.cellSize());
                if (map.isBlocked(column, row) && Math.sqrt(dx * dx + dz * dz) < reach) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double gap(float metres, int cell, double cellSize) {
        return Math.max(0, Math.max(cell * cellSize - metres, metres - (cell + 1.0) * cellSize));
    }
}
