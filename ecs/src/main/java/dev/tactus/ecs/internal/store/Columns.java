package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.Field;
import java.util.List;

/** Parallel primitive arrays of one length: the fields of one record type. The owner knows how many rows are used. */
public final class Columns {
    private final Object[] arrays;
    private int capacity;

    Columns(List<Class<?>> cellTypes) {
        arrays = cellTypes.stream().map(type -> Cells.newArray(type, 0)).toArray();
    }

    public int width() {
        return arrays.length;
    }

    public Object array(int column) {
        return arrays[column];
    }

    /** The caller has made sure that these columns are those of the field's owner. */
    @SuppressWarnings("unchecked")
    public <A> A array(Field<A> field) {
        return (A) arrays[field.index()];
    }

    public void setRow(int row, long[] bits) {
        for (int column = 0; column < arrays.length; column++) {
            Cells.set(arrays[column], row, bits[column]);
        }
    }

    int[] ints(int column) {
        return (int[]) arrays[column];
    }

    int capacity() {
        return capacity;
    }

    void grow(int rows) {
        for (int column = 0; column < arrays.length; column++) {
            arrays[column] = Cells.grow(arrays[column], capacity, rows);
        }
        capacity = rows;
    }

    void moveRows(int from, int to, int count) {
        for (Object array : arrays) {
            System.arraycopy(array, from, array, to, count);
        }
    }

    /** Takes a row to another place, and shifts those between. */
    void rotate(int from, int to) {
        for (Object array : arrays) {
            long bits = Cells.get(array, from);
            System.arraycopy(array, from < to ? from + 1 : to, array, from < to ? from : to + 1, Math.abs(to - from));
            Cells.set(array, to, bits);
        }
    }
}
