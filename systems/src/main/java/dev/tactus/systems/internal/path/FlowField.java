package dev.tactus.systems.internal.path;

import java.util.Arrays;

/**
 * The cheapest way to one node from every other in a square round it, by the moves and costs of a {@link PathSearch}. Nodes wait in buckets as wide as the cheapest
 * move, so those of one bucket need no order. It reuses its memory, and once it is built any number of threads can ask it.
 */
public final class FlowField {
    private static final int BUCKET = Moves.PLAIN_CELL;

    /** More than the dearest move spans. */
    private static final int BUCKETS = 256;

    /** A node is one number, so that a move reads one place: its cost, then its ground, and lowest the move that led to it. A blocked node is 0. */
    private static final int COST_SHIFT = 16;

    private static final int GROUND_SHIFT = 4;
    private static final int GROUND_MASK = (1 << (COST_SHIFT - GROUND_SHIFT)) - 1;
    private static final int NO_MOVE = (1 << GROUND_SHIFT) - 1;
    private static final long UNREACHED = Long.MAX_VALUE >> COST_SHIFT;
    private static final int[] COLUMN_STEPS = {1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] ROW_STEPS = {0, 0, 1, -1, 1, 1, -1, -1};

    private final int[] heads = new int[BUCKETS];

    /** By place in the square, which has a blocked border. */
    private long[] nodes = {};

    /** The buckets' entries: a place, and the next entry. A node that moves to a cheaper bucket has one more, and its old one is passed over. */
    private int[] entries = {};

    private int firstFree;
    private int used;
    private int left;
    private int top;
    private int width;
    private int height;
    private int waiting;

    /** With room for a square of this many nodes each way from its middle. */
    public FlowField(NavGrid grid, int range) {
        reserve((Math.min(2 * range + 1, grid.ground().width()) + 2)
                * (Math.min(2 * range + 1, grid.ground().height()) + 2));
    }

    public int capacity() {
        return nodes.length + entries.length;
    }

    /** For a blocked goal, no node has a way. */
    public void build(NavGrid grid, int goal, int range) {
        width = 0;
        if (grid.reachableCount(goal) == 0) {
            return;
        }
        left = Math.max(0, Cell.column(goal) - range) - 1;
        top = Math.max(0, Cell.row(goal) - range) - 1;
        width = Math.min(grid.ground().width() - 1, Cell.column(goal) + range) + 2 - left;
        height = Math.min(grid.ground().height() - 1, Cell.row(goal) + range) + 2 - top;
        reserve(width * height);
        readGround(grid);
        Arrays.fill(heads, -1);
        firstFree = -1;
        used = 0;
        lower(placeOf(goal), 0, NO_MOVE);
        for (long bucket = 0; waiting > 0; bucket++) {
            empty(bucket);
        }
    }

    /** In cells of plain ground, or infinity where there is no way within the square. */
    public double cost(int node) {
        int place = placeOf(node);
        return place < 0 || nodes[place] == 0 || nodes[place] >> COST_SHIFT == UNREACHED
                ? Double.POSITIVE_INFINITY
                : (double) (nodes[place] >> COST_SHIFT) / BUCKET;
    }

    /** The next node of the way from one that has a way. The goal's is itself. */
    public int next(int node) {
        int move = (int) nodes[placeOf(node)] & NO_MOVE;
        return move == NO_MOVE
                ? node
                : Cell.of(Cell.column(node) - COLUMN_STEPS[move], Cell.row(node) - ROW_STEPS[move]);
    }

    /** Whether these cells meet its square. */
    public boolean meets(int fromColumn, int fromRow, int toColumn, int toRow) {
        return width == 0 || (toColumn >= left && fromColumn < left + width && toRow >= top && fromRow < top + height);
    }

    private int placeOf(int node) {
        int column = Cell.column(node) - left;
        int row = Cell.row(node) - top;
        return node != Cell.NONE && column >= 0 && column < width && row >= 0 && row < height
                ? row * width + column
                : -1;
    }

    /** A run of open nodes at a time. */
    private void readGround(NavGrid grid) {
        Arrays.fill(nodes, 0, width * height, 0);
        for (int row = 1, last = left + width - 2; row < height - 1; row++) {
            int origin = row * width - left;
            for (int column = left + 1; column <= last; ) {
                int end = Math.min(last + 1, grid.rows.cells.nextBlocked(column, last, top + row));
                Arrays.fill(nodes, origin + column, origin + end, unreached(NavGrid.PLAIN));
                for (; column < end && grid.hasCosts(); column++) {
                    nodes[origin + column] = unreached(grid.cost(column, top + row));
                }
                column = end + 1;
            }
        }
    }

    private static long unreached(int ground) {
        return (UNREACHED << COST_SHIFT) | ((long) ground << GROUND_SHIFT);
    }

    private void empty(long bucket) {
        int entry = heads[(int) bucket & (BUCKETS - 1)];
        heads[(int) bucket & (BUCKETS - 1)] = -1;
        while (entry >= 0) {
            int place = entries[entry];
            int next = entries[entry + 1];
            entries[entry + 1] = firstFree;
            firstFree = entry;
            waiting--;
            entry = next;
            if (nodes[place] >> COST_SHIFT >= bucket * BUCKET) {
                expand(place);
            }
        }
    }

    private void expand(int place) {
        long node = nodes[place];
        int move = (int) node & NO_MOVE;
        if (move == NO_MOVE || !isUniform(place)) {
            expandAllWays(node, place);
            return;
        }
        // On uniform ground, a way that turns here is no cheaper than one that made its diagonal moves first.
        relax(
                node,
                place + COLUMN_STEPS[move] + ROW_STEPS[move] * width,
                move < 4 ? Moves.STRAIGHT : Moves.DIAGONAL,
                move);
        if (move < 4) {
            return;
        }
        relax(node, place + COLUMN_STEPS[move], Moves.STRAIGHT, move & 1);
        relax(node, place + ROW_STEPS[move] * width, Moves.STRAIGHT, move >> 1);
    }

    private boolean isUniform(int place) {
        long own = nodes[place];
        long differences = 0;
        for (int middle = place - width; middle <= place + width; middle += width) {
            differences |= (nodes[middle - 1] ^ own) | (nodes[middle] ^ own) | (nodes[middle + 1] ^ own);
        }
        return groundOf(differences) == 0;
    }

    private void expandAllWays(long node, int place) {
        boolean east = relax(node, place + 1, Moves.STRAIGHT, 0);
        boolean west = relax(node, place - 1, Moves.STRAIGHT, 1);
        if (relax(node, place + width, Moves.STRAIGHT, 2)) {
            if (east) {
                relax(node, place + width + 1, Moves.DIAGONAL, 4);
            }
            if (west) {
                relax(node, place + width - 1, Moves.DIAGONAL, 5);
            }
        }
        if (relax(node, place - width, Moves.STRAIGHT, 3)) {
            if (east) {
                relax(node, place - width + 1, Moves.DIAGONAL, 6);
            }
            if (west) {
                relax(node, place - width - 1, Moves.DIAGONAL, 7);
            }
        }
    }

    /** Returns whether the place is open. */
    private boolean relax(long from, int place, int length, int move) {
        long to = nodes[place];
        long cost = (from >> COST_SHIFT) + (long) length * (groundOf(from) + groundOf(to));
        if (cost < to >> COST_SHIFT) {
            lower(place, cost, move);
        }
        return to != 0;
    }

    private void lower(int place, long cost, int move) {
        long before = nodes[place] >> COST_SHIFT;
        nodes[place] = (cost << COST_SHIFT) | ((long) groundOf(nodes[place]) << GROUND_SHIFT) | move;
        if (before / BUCKET == cost / BUCKET) {
            return;
        }
        int entry = firstFree;
        if (entry >= 0) {
            firstFree = entries[entry + 1];
        } else {
            entry = used;
            used += 2;
            entries = used > entries.length ? Arrays.copyOf(entries, 2 * used) : entries;
        }
        int bucket = (int) (cost / BUCKET) & (BUCKETS - 1);
        entries[entry] = place;
        entries[entry + 1] = heads[bucket];
        heads[bucket] = entry;
        waiting++;
    }

    private static int groundOf(long node) {
        return ((int) node >> GROUND_SHIFT) & GROUND_MASK;
    }

    private void reserve(int places) {
        if (places > nodes.length) {
            nodes = new long[places];
            entries = new int[places + BUCKETS];
        }
    }
}
