package dev.tactus.systems.internal.path;

/** The cells at which a found path turns, kept from the goal back to the start. */
final class Turns {
    private static final double SQRT_2 = Math.sqrt(2);

    private int[] cells;
    private int count;
    private int straightMoves;
    private int diagonalMoves;

    Turns(int nodes) {
        cells = new int[2 * nodes];
    }

    void trace(Nodes nodes, int goal) {
        if (cells.length < 2 * nodes.count) cells = new int[2 * nodes.capacity()];
        count = 0;
        straightMoves = 0;
        diagonalMoves = 0;
        for (int node = goal; node != 0; node = nodes.parents[node]) {
            addLeg(nodes.cells[nodes.parents[node]], nodes.cells[node]);
        }
        cells[count++] = nodes.cells[0];
    }

    /** A leg from a parent is a diagonal part and then a straight part, either of which may be empty. */
    private void addLeg(int from, int to) {
        int across = Cell.column(to) - Cell.column(from);
        int down = Cell.row(to) - Cell.row(from);
        int diagonal = Math.min(Math.abs(across), Math.abs(down));
        int straight = Math.max(Math.abs(across), Math.abs(down)) - diagonal;
        cells[count++] = to;
        if (diagonal > 0 && straight > 0) {
            cells[count++] = Cell.of(
                    Cell.column(from) + diagonal * Integer.signum(across),
                    Cell.row(from) + diagonal * Integer.signum(down));
        }
        straightMoves += straight;
        diagonalMoves += diagonal;
    }

    int count() {
        return count;
    }

    int get(int index) {
        return cells[count - 1 - index];
    }

    double length() {
        return straightMoves + diagonalMoves * SQRT_2;
    }
}
