package dev.tactus.systems.internal.path;

import dev.tactus.components.map.GridMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.ToDoubleBiFunction;

/** The plainest shortest-path search, as the oracle for the fast one. */
public final class Dijkstra {
    private Dijkstra() {}

    private record Entry(double distance, int column, int row) {}

    /** The distance of each cell, by row and then column. It is infinite where there is no path. */
    public static double[][] from(GridMap map, int column, int row) {
        return from(map, column, row, (x, z) -> 1);
    }

    /** A move costs its length times the mean of its two cells' costs. */
    public static double[][] from(GridMap map, int column, int row, ToDoubleBiFunction<Integer, Integer> costs) {
        double[][] distances = new double[map.height()][map.width()];
        for (double[] line : distances) {
            Arrays.fill(line, Double.POSITIVE_INFINITY);
        }
        PriorityQueue<Entry> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::distance));
        if (!map.isBlocked(column, row)) {
            open.add(new Entry(0, column, row));
        }
        while (!open.isEmpty()) {
            Entry at = open.poll();
            if (distances[at.row][at.column] <= at.distance) {
                continue;
            }
            distances[at.row][at.column] = at.distance;
            for (int move = 0; move < 9; move++) {
                int dx = move % 3 - 1;
                int dz = move / 3 - 1;
                if (canMove(map, at.column, at.row, dx, dz)
                        && Double.isInfinite(distances[at.row + dz][at.column + dx])) {
                    double cost =
                            (costs.applyAsDouble(at.column, at.row) + costs.applyAsDouble(at.column + dx, at.row + dz))
                                    / 2;
                    open.add(new Entry(at.distance + cost * Math.hypot(dx, dz), at.column + dx, at.row + dz));
                }
            }
        }
        return distances;
    }

    static boolean canMove(GridMap map, int column, int row, int dx, int dz) {
        return !map.isBlocked(column + dx, row + dz)
                && !map.isBlocked(column + dx, row)
                && !map.isBlocked(column, row + dz);
    }
}
