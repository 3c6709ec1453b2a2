package dev.tactus.ecs.tick;

import dev.tactus.ecs.data.Field;

/** The lists of one table. A row's items lie side by side in the pooled columns, from {@link #start}. */
public interface Lists {
    /** Where the row's first item is. Only an index into the columns: it differs after a restore. */
    int start(int row);

    int size(int row);

    /**
     * Cuts the list short, or lengthens it with default items up to the type's reserve. Beyond the reserve, use
     * {@link Commands#append}.
     */
    void resize(int row, int size);

    /** Appends a default item, within the reserve, and returns its index in the columns. */
    default int add(int row) {
        resize(row, size(row) + 1);
        return start(row) + size(row) - 1;
    }

    /** Takes out the row's item number {@code item}. Those after it move up. */
    void remove(int row, int item);

    /** Makes the row's item number {@code from} its number {@code to}. The others keep their order. */
    void move(int row, int from, int to);

    /** A pooled column, which is indexed from {@link #start}. */
    <A> A read(Field<A> field);

    <A> A write(Field<A> field);
}
