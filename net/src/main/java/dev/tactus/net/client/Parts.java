package dev.tactus.net.client;

import dev.tactus.net.internal.wire.WireType;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The components and lists of one entity, by the schema's order. */
final class Parts {
    static final int ABSENT = -1;

    /** How many items each has, which for a component is 1. */
    final int[] sizes;

    final long[][] cells;

    /** Only those that are {@code expected} get their room beforehand. */
    Parts(List<WireType> types, IntPredicate expected) {
        sizes = new int[types.size()];
        Arrays.fill(sizes, ABSENT);
        cells = IntStream.range(0, types.size())
                .mapToObj(i -> expected.test(i)
                        ? new long
                                [types.get(i).width() * Math.max(1, types.get(i).reserve())]
                        : LongArrays.EMPTY_ARRAY)
                .toArray(long[][]::new);
    }

    /** Returns whether that changes it. */
    boolean copy(int part, Parts from, int width) {
        int length = Math.max(0, from.sizes[part]) * width;
        if (sizes[part] == from.sizes[part] && Arrays.equals(cells[part], 0, length, from.cells[part], 0, length)) {
            return false;
        }
        sizes[part] = from.sizes[part];
        cells[part] = LongArrays.grow(cells[part], length);
        System.arraycopy(from.cells[part], 0, cells[part], 0, length);
        return true;
    }
}
