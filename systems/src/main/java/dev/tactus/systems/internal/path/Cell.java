package dev.tactus.systems.internal.path;

/** Packs a cell's column and row into one int. */
public final class Cell {
    /** No cell. */
    public static final int NONE = -1;

    private static final int COLUMN_BITS = 12;

    private Cell() {}

    /** The cell, or {@link #NONE} beyond the largest map. */
    public static int of(int column, int row) {
        return (column | row) >>> COLUMN_BITS == 0 ? (row << COLUMN_BITS) | column : NONE;
    }

    public static int column(int cell) {
        return cell & ((1 << COLUMN_BITS) - 1);
    }

    public static int row(int cell) {
        return cell >> COLUMN_BITS;
    }
}
