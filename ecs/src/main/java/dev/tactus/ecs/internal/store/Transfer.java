package dev.tactus.ecs.internal.store;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way of a row from one table to another, or within one. It is worked out once, so that copying is a few tight loops that test no column's type. */
final class Transfer {
    final Table from;
    final Table to;

    /** The components that only the second table has. */
    final BoundType[] gained;

    /** For each shared column, its array in the first table and then that in the second. */
    private final float[][] floats;

    private final int[][] ints;
    private final Object[] others;

    /** The sum of the tables' capacities when those arrays were noted. Tables only grow, so another sum means other arrays. */
    private long notedAt = -1;

    Transfer(Table from, Table to) {
        this.from = from;
        this.to = to;
        gained = Stream.of(to.types).filter(type -> !from.has(type)).toArray(BoundType[]::new);
        List<Object> shared = Stream.of(to.types)
                .filter(from::has)
                .map(from::columns)
                .flatMap(columns -> IntStream.range(0, columns.width()).mapToObj(columns::array))
                .toList();
        floats = new float
                [2 * (int) shared.stream().filter(float[].class::isInstance).count()][];
        ints = new int[2 * (int) shared.stream().filter(int[].class::isInstance).count()][];
        others = new Object[2 * shared.size() - floats.length - ints.length];
    }

    void copy(int row, int toRow) {
        if (notedAt != (long) from.entities().length + to.entities().length) noteArrays();
        for (int i = 1; i < floats.length; i += 2) floats[i][toRow] = floats[i - 1][row];
        for (int i = 1; i < ints.length; i += 2) ints[i][toRow] = ints[i - 1][row];
        for (int i = 1; i < others.length; i += 2) Cells.copy(others[i - 1], row, others[i], toRow);
    }

    private void noteArrays() {
        notedAt = (long) from.entities().length + to.entities().length;
        int floatCount = 0;
        int intCount = 0;
        int otherCount = 0;
        for (BoundType type : to.types) {
            for (int i = 0; from.has(type) && i < 2 * to.columns(type).width(); i++) {
                Object array = (i % 2 == 0 ? from : to).columns(type).array(i / 2);
                if (array instanceof float[] column) {
                    floats[floatCount++] = column;
                } else if (array instanceof int[] column) {
                    ints[intCount++] = column;
                } else {
                    others[otherCount++] = array;
                }
            }
        }
    }
}
