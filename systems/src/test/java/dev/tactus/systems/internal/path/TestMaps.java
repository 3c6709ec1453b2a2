package dev.tactus.systems.internal.path;

import dev.tactus.components.map.GridMap;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Maps for tests, and plain geometry on them. */
public final class TestMaps {
    /** Widths on both sides of a word's end, with and without the border. */
    private static final int[] SIDES = {1, 2, 7, 30, 61, 62, 63, 64, 65, 126, 127, 130};

    private TestMaps() {}

    public static GridMap drawn(String... rows) {
        return GridMap.of(rows[0].length(), rows.length, (column, row) -> rows[row].charAt(column) == '#');
    }

    /** Noise of any density, blocks, or both. */
    public static GridMap generated(SplittableRandom random) {
        int width = SIDES[random.nextInt(SIDES.length)];
        int height = SIDES[random.nextInt(SIDES.length)];
        boolean[][] blocks = new boolean[height][width];
        for (int left = random.nextInt(1 + width * height / 60); left > 0; left--) {
            int column = random.nextInt(width);
            int top = random.nextInt(height);
            int end = Math.min(width, column + 1 + random.nextInt(9));
            for (int row = Math.min(height - 1, top + random.nextInt(9)); row >= top; row--) {
                Arrays.fill(blocks[row], column, end, true);
            }
        }
        double noise = random.nextInt(3) == 0 ? 0 : random.nextDouble(0.35);
        return GridMap.of(width, height, (column, row) -> blocks[row][column] || random.nextDouble() < noise);
    }

    public static GridMap noise(int side, double density, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return GridMap.of(side, side, (column, row) -> random.nextDouble() < density);
    }

    public static int anyCell(GridMap map, SplittableRandom random) {
        return Cell.of(random.nextInt(map.width()), random.nextInt(map.height()));
    }

    /** The distance from a point to the nearest wall, in cells, up to 1. */
    public static double clearance(GridMap map, double x, double z) {
        double nearest = 1;
        for (int row = (int) z - 1; row <= (int) z + 1; row++) {
            for (int column = (int) x - 1; column <= (int) x + 1; column++) {
                if (!map.isBlocked(column, row)) {
                    continue;
                }
                double dx = x - Math.max(column, Math.min(column + 1, x));
                double dz = z - Math.max(row, Math.min(row + 1, z));
                nearest = Math.min(nearest, Math.sqrt(dx * dx + dz * dz));
            }
        }
        return nearest;
    }

    /** Rectangles, some of them hollow, with room between them for wide bodies. */
    public static GridMap blocks(SplittableRandom random, int width, int height) {
        boolean[][] walls = new boolean[height][width];
        for (int left = width * height / 250; left > 0; left--) {
            int column = random.nextInt(width);
            int top = random.nextInt(height);
            int right = Math.min(width - 1, column + random.nextInt(14));
            int bottom = Math.min(height - 1, top + random.nextInt(14));
            for (int row = top; row <= bottom; row++) {
                for (int at = column; at <= right; at++) {
                    walls[row][at] = row == top || row == bottom || at == column || at == right;
                }
            }
        }
        return GridMap.of(walls);
    }

    /** Tests the line against every wall near it. */
    public static boolean isVisible(GridMap map, double x0, double z0, double x1, double z1) {
        for (int row = (int) Math.min(z0, z1); row <= Math.max(z0, z1); row++) {
            for (int column = (int) Math.min(x0, x1); column <= Math.max(x0, x1); column++) {
                if (map.isBlocked(column, row)
                        && new Rectangle2D.Double(column, row, 1, 1).intersectsLine(x0, z0, x1, z1)) {
                    return false;
                }
            }
        }
        return true;
    }
}
