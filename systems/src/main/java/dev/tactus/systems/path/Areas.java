package dev.tactus.systems.path;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The connected areas of a grid, kept as runs of open cells in a row, so that its size follows the walls and not the
 * cells. A diagonal move needs both side cells, so areas join only along edges.
 */
final class Areas {
    static final int NONE = -1;

    /** Each run's first cell, in ascending order, and its length. */
    private final int[] starts;

    private final int[] lengths;
    private final int[] areaOfRun;

    /** The runs sorted by area, and how many cells come before each in that order. */
    private final int[] runsByArea;

    private final int[] cellsBefore;

    /** Where each area begins in {@link #runsByArea}, with one more entry for the end. */
    private final int[] firstOfArea;

    Areas(Lines rows, int width, int height) {
        IntArrayList runStarts = new IntArrayList();
        IntArrayList runLengths = new IntArrayList();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int length = rows.nextBlocked(rows.bit(column, row)) - rows.bit(column, row);
                if (length == 0) continue;
                runStarts.add(Cell.of(column, row));
                runLengths.add(length);
                column += length;
            }
        }
        starts = runStarts.toIntArray();
        lengths = runLengths.toIntArray();
        areaOfRun = joinRuns();
        firstOfArea = new int[label() + 1];
        runsByArea = sortByArea();
        cellsBefore = new int[starts.length + 1];
        for (int i = 0; i < starts.length; i++) cellsBefore[i + 1] = cellsBefore[i] + lengths[runsByArea[i]];
    }

    int of(int cell) {
        int run = floorIndex(starts, 0, starts.length, cell);
        return run >= 0 && cell < starts[run] + lengths[run] ? areaOfRun[run] : NONE;
    }

    int size(int area) {
        return cellsBefore[firstOfArea[area + 1]] - cellsBefore[firstOfArea[area]];
    }

    /** The area's cell number {@code index}, counting row after row. */
    int cell(int area, int index) {
        int rank = cellsBefore[firstOfArea[area]] + index;
        int at = floorIndex(cellsBefore, firstOfArea[area], firstOfArea[area + 1], rank);
        return starts[runsByArea[at]] + rank - cellsBefore[at];
    }

    /** Union-find over runs that touch. A run's parent is always an earlier run, or itself. */
    private int[] joinRuns() {
        int[] parents = new int[starts.length];
        int above = 0;
        for (int run = 0; run < starts.length; run++) {
            parents[run] = run;
            int first = starts[run] - Cell.of(0, 1);
            while (starts[above] + lengths[above] <= first) above++;
            for (int other = above; starts[other] < first + lengths[run]; other++) {
                int one = root(parents, run);
                int two = root(parents, other);
                parents[Math.max(one, two)] = Math.min(one, two);
            }
        }
        return parents;
    }

    private static int root(int[] parents, int run) {
        int at = run;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Turns parents into area numbers in place, and returns how many there are. */
    private int label() {
        int areas = 0;
        for (int run = 0; run < areaOfRun.length; run++) {
            areaOfRun[run] = areaOfRun[run] == run ? areas++ : areaOfRun[areaOfRun[run]];
        }
        return areas;
    }

    private int[] sortByArea() {
        for (int area : areaOfRun) firstOfArea[area + 1]++;
        for (int area = 1; area < firstOfArea.length; area++) firstOfArea[area] += firstOfArea[area - 1];
        int[] next = firstOfArea.clone();
        int[] sorted = new int[areaOfRun.length];
        for (int run = 0; run < areaOfRun.length; run++) sorted[next[areaOfRun[run]]++] = run;
        return sorted;
    }

    private static int floorIndex(int[] ascending, int from, int to, int value) {
        int found = Arrays.binarySearch(ascending, from, to, value);
        return found >= 0 ? found : -found - 2;
    }
}
