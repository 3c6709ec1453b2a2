package dev.tactus.systems.rules.runtime;

import java.util.Arrays;

/** A grid over a sheet, with a list of the entities in each square. It has only those that a rule's neighbours can be. */
final class ProximityGrid {
    /** Cells serve as squares up to this reach, and while there are no more than so many for each entity. */
    static final int CELL_REACH = 3;

    private static final int CELLS_EACH = 16;
    private static final int SQUARES_EACH = 4;

    /** A square's least side, as a share of the reach. */
    private static final double NARROWEST = 0.7;

    int[] first = {};
    int[] next = {};
    int columns;
    int rows;

    /** Whether the squares are the space's cells, and each entity has had the middle of one to itself. */
    private boolean isLattice;

    private final Space space;
    private final Sheet sheet;
    private final int[] required;
    private int[] squareOfSlot = {};
    private double left;
    private double top;
    private double columnsAMetre;
    private double rowsAMetre;

    /** {@code required} has the columns that are 1 for an entity that belongs here. */
    ProximityGrid(Space space, Sheet sheet, int[] required) {
        this.space = space;
        this.sheet = sheet;
        this.required = required;
    }

    void reserve(int slots) {
        next = new int[slots];
        squareOfSlot = new int[slots];
        first = new int[Math.max(SQUARES_EACH * slots, (int) Math.min(space.cells(), (long) CELLS_EACH * slots))];
    }

    /** The squares depend on the sheet alone, since the order of an answer decides how a sum is rounded. */
    void build(double reach) {

        left = space.cells() > 0 ? 0 : extreme(sheet.x(), -1);
        top = space.cells() > 0 ? 0 : extreme(sheet.z(), -1);
        double width = space.cells() > 0 ? space.width() : extreme(sheet.x(), 1) - left + 1;
        double depth = space.cells() > 0 ? space.depth() : extreme(sheet.z(), 1) - top + 1;
        double most = (double) SQUARES_EACH * sheet.size;
        double side = Math.max(reach * NARROWEST, Math.sqrt(width * depth / most));
        isLattice = side >= NARROWEST
                && reach <= CELL_REACH
                && space.cells() > 0
                && space.cells() <= (long) CELLS_EACH * sheet.size;
        columns = isLattice ? space.width() : (int) Math.max(1, Math.min(most, width / side));
        rows = isLattice ? space.depth() : (int) Math.max(1, Math.min(most / columns, depth / side));
        columnsAMetre = columns / width;
        rowsAMetre = rows / depth;
        Arrays.fill(first, 0, columns * rows, 0);
        for (int slot = sheet.size - 1; slot > 0; slot--) link(slot, squareOf(slot));
    }

    /** For one that has moved or is gone. */
    void update(int slot) {
        int old = squareOfSlot[slot];
        if (old < 0 && !belongs(slot)) return;
        int square = squareOf(slot);
        if (square == old && !isLattice) return;
        if (old >= 0) unlink(slot, old);
        link(slot, square);
    }

    int holding(int slot) {
        return squareOfSlot[slot];
    }

    /** Whether the cells within a reach of an entity are clear of the edges, and their first entities are just its neighbours. */
    boolean hasWindow(int slot, int reach) {
        if (!isLattice || squareOfSlot[slot] < 0 || reach > CELL_REACH) return false;
        int column = (int) sheet.x()[slot];
        int row = (int) sheet.z()[slot];
        return reach <= Math.min(column, row) && reach < Math.min(columns - column, rows - row);
    }

    /** On a torus it may lie a round before or after the squares. */
    int columnAt(double x) {
        return limited((x - left) * columnsAMetre, columns);
    }

    int rowAt(double z) {
        return limited((z - top) * rowsAMetre, rows);
    }

    static int repeat(int square, int squares) {
        return square < 0 ? square + squares : square >= squares ? square - squares : square;
    }

    /** Whether a place is the middle of one of the space's cells. */
    private boolean isMiddle(double x, double z) {
        return x - (int) x == 0.5 && z - (int) z == 0.5 && x < space.width() && z < space.depth();
    }

    private int limited(double place, int squares) {
        int square = (int) Math.floor(place);
        return space.torus()
                ? Math.max(-squares, Math.min(2 * squares - 1, square))
                : Math.max(0, Math.min(squares - 1, square));
    }

    private double extreme(double[] places, int sign) {
        double most = 0;
        for (int slot = 1; slot < sheet.size; slot++) {
            if (sign * places[slot] > most && Double.isFinite(places[slot])) most = sign * places[slot];
        }
        return sign * most;
    }

    private boolean belongs(int slot) {
        for (int column : required) {
            if (sheet.columns[column][slot] == 0) return false;
        }
        return true;
    }

    private int squareOf(int slot) {
        double x = sheet.x()[slot];
        double z = sheet.z()[slot];
        if (!belongs(slot)) return -1;
        if (isLattice && isMiddle(x, z)) return columns * ((int) z) + ((int) x);
        if (!Double.isFinite(x + z)) return -1;
        isLattice = false;
        return repeat(rowAt(z), rows) * columns + repeat(columnAt(x), columns);
    }

    private void link(int slot, int square) {
        squareOfSlot[slot] = square;
        if (square < 0) return;
        isLattice &= first[square] == 0;
        next[slot] = first[square];
        first[square] = slot;
    }

    private void unlink(int slot, int square) {
        if (first[square] == slot) {
            first[square] = next[slot];
            return;
        }
        int before = first[square];
        while (next[before] != slot) before = next[before];
        next[before] = next[slot];
    }
}
