package dev.tactus.systems.internal.path;

import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A* over jump points, with block-based jumps and without intermediate jump points (Harabor and Grastien, "Improving Jump
 * Point Search", 2014). Where costs change, each cell is a jump point from which all ways are tried. It finds a cheapest
 * path to any of its targets, in as many slices as the caller likes, with the same result.
 *
 * <p>One object runs one search at a time, on one thread at a time, and reuses its memory.
 */
public final class PathSearch {
    /** How a search stands. */
    public enum Status {
        /** It needs more {@link PathSearch#run}s. */
        PENDING,
        REACHED,
        UNREACHABLE
    }

    /** Says which moves between neighbouring nodes a crawl may make. */
    @FunctionalInterface
    public interface Passage {
        boolean allows(int from, int to);
    }

    /** Enough for any 512 × 512 map of the usual kinds. A search that finds more jump points grows its memory. */
    private static final int MAX_RESERVED_NODES = 1 << 17;

    /** For the targets, the corners and edges of zones, and a crawl out of one. */
    private static final int SPARE_NODES = 4096;

    /** A direction has one bit for its axis and one for its sign. */
    private static final int ALONG_COLUMN = 2;

    private static final int BACKWARD = 1;

    private final Nodes nodes;
    private final OpenList open = new OpenList();

    private final Turns turns;
    private final Targets targets = new Targets();
    private final Box goal = targets.box;
    private final Heuristic heuristic = new Heuristic(goal);

    /** All the nodes that the search has looked at. */
    private final Box seen = new Box();

    private @Nullable Passage passage;
    private NavGrid grid;
    private Lines rows;
    private Lines columns;
    private boolean weighted;
    private Status status = Status.UNREACHABLE;
    private long pathCost;

    /** It searches this grid until it is given another, and reserves room by it. */
    public PathSearch(NavGrid grid) {
        this.grid = grid;
        rows = grid.rows;
        columns = grid.columns;
        nodes = new Nodes(Math.min(grid.turningCells() + SPARE_NODES, MAX_RESERVED_NODES));
        turns = new Turns(nodes.capacity());
        refillOpenList();
    }

    /** Starts a search between two {@link Cell}s. One that cannot succeed is {@code UNREACHABLE} at once. */
    public Status start(int from, int to) {
        status = Status.UNREACHABLE;
        if (!grid.connects(from, to)) {
            return status;
        }
        targets.clear();
        targets.add(Cell.column(to), Cell.row(to));
        return start(grid, from);
    }

    /** What {@link #start(NavGrid, int)} will search for. */
    public Targets targets() {
        return targets;
    }

    /** Starts a search from an open node for the cheapest of the {@link #targets()}. */
    public Status start(NavGrid on, int from) {
        use(on);
        nodes.clear();
        heuristic.aim(on.landmarks(), from);
        refillOpenList();
        seen.set(Cell.column(from), Cell.row(from));
        reach(from, 0, 0, 0);
        status = Status.PENDING;
        return status;
    }

    /** Makes the search that was just started or loaded go node by node, through a passage. */
    public void crawl(Passage through) {
        passage = through;
    }

    /** Expands up to {@code budget} nodes, and returns how many it did. */
    public int run(int budget) {
        weighted = grid.hasCosts();
        if (status == Status.PENDING && !heuristic.isAimedBy(grid.landmarks())) estimateAnew();
        int spent = 0;
        while (spent < budget && status == Status.PENDING) {
            if (open.isEmpty()) {
                status = Status.UNREACHABLE;
                break;
            }
            int node = open.pop();
            if ((nodes.flags[node] & Nodes.CLOSED) != 0) {
                // A dearer entry for a node that was improved.
                continue;
            }
            nodes.flags[node] |= Nodes.CLOSED;
            spent++;
            expand(node);
        }
        return spent;
    }

    public Status status() {
        return status;
    }

    /** Whether a change of these nodes, or of those beside them, would make a pending search wrong. */
    public boolean hasSeen(int left, int top, int right, int bottom) {
        return seen.meets(left - 2, top - 2, right + 2, bottom + 2);
    }

    /** The length of the path that was found, in cells. */
    public double length() {
        requireReached();
        return turns.length();
    }

    /** Its cost, in cells of plain ground. */
    public double cost() {
        requireReached();
        return (double) pathCost / Moves.PLAIN_CELL;
    }

    /** How many points the path has, both ends included. Between two of them it is straight or diagonal. */
    public int pointCount() {
        requireReached();
        return turns.count();
    }

    /** The {@link Cell} of a point. Point 0 is the start. */
    public int point(int index) {
        return turns.get(Objects.checkIndex(index, pointCount()));
    }

    /** How many nodes there is room for. It rises when a search outgrows the reserve. */
    public int capacity() {
        return nodes.capacity();
    }

    /** Saves a search that is pending, without its targets. */
    public void save(StateWriter out) {
        if (status != Status.PENDING) {
            throw new IllegalStateException("only a pending search can be saved");
        }
        seen.save(out);
        nodes.save(out);
    }

    /** Goes on with a saved search, on a grid like the one that it was on. Set its targets first. */
    public void load(StateReader in, NavGrid on) {
        use(on);
        seen.load(in);
        nodes.load(in);
        for (int node = 0; node < nodes.count; node++) {
            if (!isSound(node)) {
                throw new SnapshotException("a path search in it does not fit the map");
            }
        }
        status = Status.PENDING;
        estimateAnew();
    }

    /** The order of the open list then depends only on what a snapshot holds. */
    private void estimateAnew() {
        heuristic.aim(grid.landmarks(), nodes.cells[0]);
        refillOpenList();
    }

    private void use(NavGrid on) {
        passage = null;
        grid = on;
        rows = on.rows;
        columns = on.columns;
    }

    /** Costs that fall towards the start rule out a cycle of parents. */
    private boolean isSound(int node) {
        int parent = nodes.parents[node];
        return grid.isOpen(Cell.column(nodes.cells[node]), Cell.row(nodes.cells[node]))
                && (node == 0 || (parent >= 0 && parent < nodes.count && nodes.costs[parent] < nodes.costs[node]));
    }

    private void expand(int node) {
        int column = Cell.column(nodes.cells[node]);
        int row = Cell.row(nodes.cells[node]);
        int direction = nodes.flags[node] & Nodes.DIRECTION;
        int step = (direction & BACKWARD) == 0 ? 1 : -1;
        if (targets.contains(column, row)) {
            status = Status.REACHED;
            pathCost = nodes.costs[node];
            turns.trace(nodes, node);
        } else if (passage != null) {
            crawlFrom(node, column, row, passage);
        } else if (node == 0 || (weighted && rows.rough.isOpen(rows.bit(column, row)))) {
            expandEveryWay(node, column, row);
        } else if ((direction & ALONG_COLUMN) == 0) {
            expandAlongRow(node, column, row, step);
        } else {
            expandAlongColumn(node, column, row, step);
        }
    }

    private void crawlFrom(int node, int column, int row, Passage through) {
        seen.addColumn(column);
        seen.addRow(row);
        for (int move = 0; move < 9; move++) {
            int toColumn = column + move % 3 - 1;
            int toRow = row + move / 3 - 1;
            boolean free = grid.isOpen(toColumn, toRow) && grid.isOpen(column, toRow) && grid.isOpen(toColumn, row);
            if (move == 4 || !free || !through.allows(nodes.cells[node], Cell.of(toColumn, toRow))) {
                continue;
            }
            long length = move % 2 == 0 ? Moves.DIAGONAL : Moves.STRAIGHT;
            reach(Cell.of(toColumn, toRow), nodes.costs[node] + length * Moves.PLAIN_WEIGHT, node, 0);
        }
    }

    private void expandEveryWay(int node, int column, int row) {
        for (int step = -1; step <= 1; step += 2) {
            jumpAlongRow(node, column, row, step, nodes.costs[node]);
            jumpAlongColumn(node, column, row, step, nodes.costs[node]);
            jumpDiagonally(node, column, row, step, 1);
            jumpDiagonally(node, column, row, step, -1);
        }
    }

    /** Goes straight on, and round each wall that has just ended. Every other way is as short without this node. */
    private void expandAlongRow(int node, int column, int row, int step) {
        jumpAlongRow(node, column, row, step, nodes.costs[node]);
        for (int sides = rows.forcedSides(rows.bit(column, row), step); sides != 0; sides &= sides - 1) {
            int side = 1 - 2 * (sides & 1);
            jumpAlongColumn(node, column, row, side, nodes.costs[node]);
            jumpDiagonally(node, column, row, step, side);
        }
    }

    private void expandAlongColumn(int node, int column, int row, int step) {
        jumpAlongColumn(node, column, row, step, nodes.costs[node]);
        for (int sides = columns.forcedSides(columns.bit(row, column), step); sides != 0; sides &= sides - 1) {
            int side = 1 - 2 * (sides & 1);
            jumpAlongRow(node, column, row, side, nodes.costs[node]);
            jumpDiagonally(node, column, row, side, step);
        }
    }

    /** Plain cells on the diagonal never become nodes: what their straight jumps find hangs on {@code parent} itself. */
    private void jumpDiagonally(int parent, int fromColumn, int fromRow, int columnStep, int rowStep) {
        int column = fromColumn;
        int row = fromRow;
        int bit = rows.bit(column, row);
        long cost = nodes.costs[parent];
        while (rows.allowsDiagonal(bit, columnStep, rowStep)) {
            cost += (long) Moves.DIAGONAL * weight(column, row, column + columnStep, row + rowStep);
            bit += rowStep * rows.stride + columnStep;
            column += columnStep;
            row += rowStep;
            if (targets.contains(column, row) || (weighted && rows.rough.isOpen(bit))) {
                seen.addColumn(column);
                seen.addRow(row);
                reach(Cell.of(column, row), cost, parent, 0);
                return;
            }
            jumpAlongRow(parent, column, row, columnStep, cost);
            jumpAlongColumn(parent, column, row, rowStep, cost);
        }
    }

    private void jumpAlongRow(int parent, int column, int row, int step, long cost) {
        int bit = rows.bit(column, row);
        int cells = rows.jump(bit, step);
        seen.addColumn(column + cells * step);
        int toTarget = row >= goal.top && row <= goal.bottom ? targets.firstAlong(column, row, step, 0, cells) : 0;
        if (toTarget > 0) cells = toTarget;
        if (!rows.isOpen(bit + cells * step)) return;
        int end = column + cells * step;
        reach(
                Cell.of(end, row),
                cost + (long) cells * Moves.STRAIGHT * weight(column, row, end, row),
                parent,
                step >>> 31);
    }

    private void jumpAlongColumn(int parent, int column, int row, int step, long cost) {
        int bit = columns.bit(row, column);
        int cells = columns.jump(bit, step);
        seen.addRow(row + cells * step);
        int toTarget =
                column >= goal.left && column <= goal.right ? targets.firstAlong(column, row, 0, step, cells) : 0;
        if (toTarget > 0) cells = toTarget;
        if (!columns.isOpen(bit + cells * step)) return;
        int end = row + cells * step;
        reach(
                Cell.of(column, end),
                cost + (long) cells * Moves.STRAIGHT * weight(column, row, column, end),
                parent,
                ALONG_COLUMN | (step >>> 31));
    }

    /** The ends tell it for a whole jump, since one of more than a step has the same cost all along. */
    private int weight(int column, int row, int toColumn, int toRow) {
        return weighted ? grid.cost(column, row) + grid.cost(toColumn, toRow) : Moves.PLAIN_WEIGHT;
    }

    private void reach(int cell, long cost, int parent, int direction) {
        int node = nodes.of(cell);
        if (cost >= nodes.costs[node]) {
            return;
        }
        nodes.costs[node] = cost;
        nodes.parents[node] = parent;
        nodes.flags[node] = direction;
        if (open.isFull()) {
            refillOpenList();
        } else {
            open.push(node, cost + heuristic.remaining(cell));
        }
    }

    /** Drops outdated entries, which cost nothing to skip, so no result shows whether this has happened. */
    private void refillOpenList() {
        open.clear(2 * nodes.capacity());
        for (int node = 0; node < nodes.count; node++) {
            if ((nodes.flags[node] & Nodes.CLOSED) != 0) {
                continue;
            }
            open.push(node, nodes.costs[node] + heuristic.remaining(nodes.cells[node]));
        }
    }

    private void requireReached() {
        if (status != Status.REACHED) {
            throw new IllegalStateException("there is no path: the search is " + status);
        }
    }
}
