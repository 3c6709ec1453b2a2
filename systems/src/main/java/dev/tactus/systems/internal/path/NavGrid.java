package dev.tactus.systems.internal.path;

import dev.tactus.components.map.GridMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/**
 * A map prepared for searching with bodies of one width. Its nodes are named by {@link Cell}s. For a body that is an odd
 * number of cells wide they are the middles of cells, and for an even number their far corners, so that it passes every
 * straight gap that is as wide as itself.
 *
 * <p>Between edits, any number of searches and threads can share it.
 */
public final class NavGrid {
    /** The widest body, in cells. */
    public static final int MAX_SPAN = 126;

    /** The cost of plain ground. */
    public static final int PLAIN = 8;

    private static final int TILE = BitGrid.TILE;

    final Lines rows;
    final Lines columns;
    private final BitGrid ground;
    private final int span;
    private final Disc disc;
    private final Areas areas;
    private final long[] block = new long[TILE];

    /** The tiles whose nodes and whose rough cells must be worked out again, and those that then turn out changed. */
    private final BitSet staleNodes;

    private final BitSet staleCosts;
    private final BitSet changed;

    /** By node, row after row. It is empty until some ground is dearer. */
    private short[] costs = {};

    private Landmarks landmarks = Landmarks.NONE;

    /** For bodies that fit in one cell. */
    public NavGrid(GridMap map) {
        this(BitGrid.of(map), 1);
        landmarks = Landmarks.of(map);
    }

    /** For bodies of up to {@code span} cells across. Call {@link #groundChanged} for each change of the ground. */
    public NavGrid(BitGrid ground, int span) {
        if (span < 1 || span > MAX_SPAN) {
            throw new IllegalArgumentException("a body is 1 to " + MAX_SPAN + " cells wide, not " + span);
        }
        this.ground = ground;
        this.span = span;
        disc = new Disc(span, offset());
        rows = new Lines(ground.width(), ground.height());
        columns = new Lines(ground.height(), ground.width());
        areas = new Areas(rows.cells);
        int tiles = ground.tilesAcross() * ground.tilesDown();
        staleNodes = new BitSet(tiles);
        staleCosts = new BitSet(tiles);
        changed = new BitSet(tiles);
        changed.set(0, tiles);
        for (int tile = 0; tile < tiles; tile++) {
            fitBody(tile % ground.tilesAcross(), tile / ground.tilesAcross());
        }
        rows.markAllStops();
        columns.markAllStops();
        areas.update(changed);
    }

    /** The open cells that bodies must stay on. */
    public BitGrid ground() {
        return ground;
    }

    public int span() {
        return span;
    }

    /** Has searches go by the landmarks of a map. The ground must have every wall of that map for as long as they do. */
    public void guideBy(Landmarks table) {
        landmarks = table;
    }

    Landmarks landmarks() {
        return landmarks;
    }

    /** How far into its cell a node lies, each way. */
    public double offset() {
        return span % 2 == 1 ? 0.5 : 1;
    }

    /** The node that is nearest to a point, which is in cells. It may be blocked, or {@link Cell#NONE}. */
    public int nodeAt(double x, double z) {
        double column = x - offset() + 0.5;
        double row = z - offset() + 0.5;
        return column >= 0 && row >= 0 ? Cell.of((int) column, (int) row) : Cell.NONE;
    }

    public boolean isOpen(int column, int row) {
        return rows.cells.isOpen(column, row);
    }

    /** Whether both nodes are open and some path joins them. It takes no search. */
    public boolean connects(int from, int to) {
        int area = areas.of(from);
        return area != Areas.NONE && area == areas.of(to);
    }

    /** How many nodes can be reached from this one, itself included. It is 0 for a blocked node. */
    public int reachableCount(int from) {
        int area = areas.of(from);
        return area == Areas.NONE ? 0 : areas.size(area);
    }

    /** One of the nodes that can be reached, by an index below {@link #reachableCount}. */
    public int reachableCell(int from, int index) {
        return areas.cell(areas.of(from), Objects.checkIndex(index, reachableCount(from)));
    }

    /** Of the nodes that can be reached from an open one, the nearest to a point in cells. It takes no search. */
    public int nearestReachable(int from, double x, double z) {
        return areas.nearest(from, x - offset(), z - offset());
    }

    /** In eighths of the cost of plain ground. A move costs its length times the mean of its two nodes. */
    public int cost(int column, int row) {
        return costs.length == 0 ? PLAIN : costs[row * ground.width() + column];
    }

    /** Whether any ground was ever dearer. No result may depend on this. */
    public boolean hasCosts() {
        return costs.length > 0;
    }

    /** Sets a node's cost, from {@link #PLAIN} to a hundred times that. It takes effect with {@link #settle}. */
    public void setCost(int column, int row, int cost) {
        if (cost == cost(column, row)) {
            return;
        }
        if (costs.length == 0) {
            costs = new short[ground.width() * ground.height()];
            Arrays.fill(costs, (short) PLAIN);
        }
        costs[row * ground.width() + column] = (short) Math.max(PLAIN, Math.min(cost, 100 * PLAIN));
        mark(staleCosts, column - 1, row - 1, column + 1, row + 1);
    }

    /** Notes a change of the ground within these cells, both ends included. It takes effect with {@link #settle}. */
    public void groundChanged(int left, int top, int right, int bottom) {
        mark(staleNodes, left - span / 2, top - span / 2, right + span / 2, bottom + span / 2);
    }

    /** Brings the tiles that edits have touched up to date. */
    public void settle() {
        changed.clear();
        for (int tile = staleNodes.nextSetBit(0); tile >= 0; tile = staleNodes.nextSetBit(tile + 1)) {
            if (fitBody(tile % ground.tilesAcross(), tile / ground.tilesAcross())) {
                changed.set(tile);
            }
        }
        for (int tile = staleCosts.nextSetBit(0); tile >= 0; tile = staleCosts.nextSetBit(tile + 1)) {
            markRough(tile % ground.tilesAcross(), tile / ground.tilesAcross());
        }
        if (!changed.isEmpty()) {
            areas.update(changed);
        }
        changed.or(staleCosts);
        for (int tile = changed.nextSetBit(0); tile >= 0; tile = changed.nextSetBit(tile + 1)) {
            rows.markStopsAround(tile % ground.tilesAcross(), tile / ground.tilesAcross());
            columns.markStopsAround(tile / ground.tilesAcross(), tile % ground.tilesAcross());
        }
        staleNodes.clear();
        staleCosts.clear();
    }

    /** A measure of its storage, which rises when an edit outgrows the reserve. */
    public int capacity() {
        return areas.capacity() + costs.length;
    }

    /** How many nodes can be jump points. */
    public int turningCells() {
        return rows.turningCells();
    }

    private void mark(BitSet tiles, int left, int top, int right, int bottom) {
        for (int z = Math.max(0, top) / TILE; z <= Math.min(bottom, ground.height() - 1) / TILE; z++) {
            for (int x = Math.max(0, left) / TILE; x <= Math.min(right, ground.width() - 1) / TILE; x++) {
                tiles.set(z * ground.tilesAcross() + x);
            }
        }
    }

    private boolean fitBody(int tileX, int tileZ) {
        for (int i = 0; i < TILE; i++) {
            block[i] = disc.fits(ground, tileX, tileZ * TILE + i);
        }
        return putBothWays(rows.cells, columns.cells, tileX, tileZ);
    }

    private void markRough(int tileX, int tileZ) {
        Arrays.fill(block, 0);
        for (int row = tileZ * TILE; row < Math.min(ground.height(), (tileZ + 1) * TILE); row++) {
            for (int column = tileX * TILE; column < Math.min(ground.width(), (tileX + 1) * TILE); column++) {
                if (isRough(column, row)) {
                    block[row % TILE] |= 1L << column;
                }
            }
        }
        putBothWays(rows.rough, columns.rough, tileX, tileZ);
    }

    private boolean isRough(int column, int row) {
        int own = cost(column, row);
        for (int z = Math.max(0, row - 1); z <= Math.min(ground.height() - 1, row + 1); z++) {
            if (cost(Math.max(0, column - 1), z) != own
                    || cost(column, z) != own
                    || cost(Math.min(ground.width() - 1, column + 1), z) != own) {
                return true;
            }
        }
        return false;
    }

    /** The block is transposed by swapping its off-diagonal quarters, then theirs, and so on. */
    private boolean putBothWays(BitGrid byRow, BitGrid byColumn, int tileX, int tileZ) {
        if (!byRow.putTile(tileX, tileZ, block)) {
            return false;
        }
        long low = 0xFFFFFFFFL;
        for (int half = TILE / 2; half > 0; half /= 2, low ^= low << half) {
            for (int i = 0; i < TILE; i = (i + half + 1) & ~half) {
                long swapped = ((block[i] >>> half) ^ block[i + half]) & low;
                block[i] ^= swapped << half;
                block[i + half] ^= swapped;
            }
        }
        byColumn.putTile(tileZ, tileX, block);
        return true;
    }
}
