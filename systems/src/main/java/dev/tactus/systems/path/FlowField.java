package dev.tactus.systems.path;

import java.util.Arrays;

/**
 * The cheapest way to one node from every other in a square round it, by the moves and costs of a {@link PathSearch}. Nodes wait in buckets as wide as the cheapest
 * move, so those of one bucket need no order. It reuses its memory, and once it is built any number of threads can ask it.
 */
public final class FlowField {
    private static final int STRAIGHT = 985;
    private static final int DIAGONAL = 1393;
    private static final int BUCKET = 2 * NavGrid.PLAIN * STRAIGHT;

    /** More than the dearest move spans. */
    private static final int BUCKETS = 256;

    private static final long UNREACHED = Long.MAX_VALUE;
    private static final int[] COLUMN_STEPS = {1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] ROW_STEPS = {0, 0, 1, -1, 1, 1, -1, -1};

    private final int[] heads = new int[BUCKETS];

    /** By place in the square, which has a blocked border. A blocked node's ground is 0. */
    private long[] costs = {};

    private short[] grounds = {};
    private byte[] cameBy = {};
    private int[] later = {};
    private int[] earlier = {};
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
        return costs.length;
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
        Arrays.fill(costs, 0, width * height, UNREACHED);
        Arrays.fill(heads, -1);
        lower(placeOf(goal), 0, -1);
        for (int bucket = 0; waiting > 0; bucket = (bucket + 1) % BUCKETS) {
            while (heads[bucket] >= 0) {
                expand(heads[bucket]);
            }
        }
    }

    /** In cells of plain ground, or infinity where there is no way within the square. */
    public double cost(int node) {
        int place = placeOf(node);
        return place < 0 || costs[place] == UNREACHED ? Double.POSITIVE_INFINITY : (double) costs[place] / BUCKET;
    }

    /** The next node of the way from one that has a way. The goal's is itself. */
    public int next(int node) {
        int move = cameBy[placeOf(node)];
        return move < 0 ? node : Cell.of(Cell.column(node) - COLUMN_STEPS[move], Cell.row(node) - ROW_STEPS[move]);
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

    private void readGround(NavGrid grid) {
        Arrays.fill(grounds, 0, width * height, (short) 0);
        for (int row = 1; row < height - 1; row++) {
            for (int column = 1; column < width - 1; column++) {
                if (grid.isOpen(left + column, top + row)) {
                    grounds[row * width + column] = (short) grid.cost(left + column, top + row);
                }
            }
        }
    }

    private void expand(int place) {
        unlink(place);
        for (int move = 0; move < COLUMN_STEPS.length; move++) {
            int across = COLUMN_STEPS[move];
            int down = ROW_STEPS[move] * width;
            int to = place + across + down;
            if (grounds[to] == 0 || grounds[place + across] == 0 || grounds[place + down] == 0) {
                continue;
            }
            long cost = costs[place] + (long) (move < 4 ? STRAIGHT : DIAGONAL) * (grounds[place] + grounds[to]);
            if (cost < costs[to]) {
                lower(to, cost, move);
            }
        }
    }

    private void lower(int place, long cost, int move) {
        if (costs[place] != UNREACHED) {
            unlink(place);
        }
        int bucket = bucketOf(cost);
        costs[place] = cost;
        cameBy[place] = (byte) move;
        earlier[place] = -1;
        later[place] = heads[bucket];
        if (heads[bucket] >= 0) {
            earlier[heads[bucket]] = place;
        }
        heads[bucket] = place;
        waiting++;
    }

    private void unlink(int place) {
        if (earlier[place] < 0) {
            heads[bucketOf(costs[place])] = later[place];
        } else {
            later[earlier[place]] = later[place];
        }
        if (later[place] >= 0) {
            earlier[later[place]] = earlier[place];
        }
        waiting--;
    }

    private static int bucketOf(long cost) {
        return (int) (cost / BUCKET) & (BUCKETS - 1);
    }

    private void reserve(int places) {
        if (places > costs.length) {
            costs = new long[places];
            grounds = new short[places];
            cameBy = new byte[places];
            later = new int[places];
            earlier = new int[places];
        }
    }
}
