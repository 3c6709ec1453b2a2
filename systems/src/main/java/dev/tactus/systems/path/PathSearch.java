package dev.tactus.systems.path;

import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Objects;

/**
 * A* over jump points, with block-based jumps and without intermediate jump points (Harabor and Grastien, "Improving
 * Jump Point Search", 2014). It finds a shortest path, in as many slices as the caller likes, with the same result.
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

    /** 1393 / 985 is √2 to within 4e-7. */
    private static final int STRAIGHT = 985;

    private static final int DIAGONAL = 1393;

    /** Enough for any 512 × 512 map of the usual kinds. A search that finds more jump points grows its memory. */
    private static final int MAX_RESERVED_NODES = 1 << 17;

    /** A direction has one bit for its axis and one for its sign. */
    private static final int ALONG_COLUMN = 2;

    private static final int BACKWARD = 1;

    private final NavGrid grid;
    private final Lines rows;
    private final Lines columns;
    private final Nodes nodes;
    private final OpenList open = new OpenList();
    private final Turns turns;
    private Status status = Status.UNREACHABLE;
    private int goalColumn;
    private int goalRow;

    public PathSearch(NavGrid grid) {
        this.grid = grid;
        rows = grid.rows;
        columns = grid.columns;
        nodes = new Nodes(Math.min(rows.turningCells() + 2, MAX_RESERVED_NODES));
        turns = new Turns(nodes.capacity());
        refillOpenList();
    }

    /** Starts a search between two {@link Cell}s. One that cannot succeed is {@code UNREACHABLE} at once. */
    public Status start(int from, int to) {
        nodes.clear();
        refillOpenList();
        goalColumn = Cell.column(to);
        goalRow = Cell.row(to);
        status = grid.connects(from, to) ? Status.PENDING : Status.UNREACHABLE;
        if (status == Status.PENDING) reach(Cell.column(from), Cell.row(from), 0, 0, 0);
        return status;
    }

    /** Expands up to {@code budget} nodes, and returns how many it did. */
    public int run(int budget) {
        int spent = 0;
        while (spent < budget && status == Status.PENDING) {
            if (open.isEmpty()) throw new IllegalStateException("a search ran dry between connected cells");
            int node = open.pop();
            if ((nodes.flags[node] & Nodes.CLOSED) != 0) continue; // A dearer entry for a node that was improved.
            nodes.flags[node] |= Nodes.CLOSED;
            spent++;
            expand(node);
        }
        return spent;
    }

    public Status status() {
        return status;
    }

    /** The length of the path that was found, in cells. */
    public double length() {
        requireReached();
        return turns.length();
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

    /** Saves a search that is pending. */
    public void save(StateWriter out) {
        if (status != Status.PENDING) throw new IllegalStateException("only a pending search can be saved");
        out.writeInt(Cell.of(goalColumn, goalRow));
        nodes.save(out);
    }

    /** Goes on with a saved search. The grid must be of the same map. */
    public void load(StateReader in) {
        int goal = in.readInt();
        goalColumn = Cell.column(goal);
        goalRow = Cell.row(goal);
        nodes.load(in);
        for (int node = 0; node < nodes.count; node++) {
            if (!isSound(node, goal)) throw new SnapshotException("a path search in it does not fit the map");
        }
        status = Status.PENDING;
        refillOpenList();
    }

    /** Costs that fall towards the start rule out a cycle of parents. */
    private boolean isSound(int node, int goal) {
        int parent = nodes.parents[node];
        return grid.connects(nodes.cells[node], goal)
                && (node == 0 || (parent >= 0 && parent < nodes.count && nodes.costs[parent] < nodes.costs[node]));
    }

    private void expand(int node) {
        int column = Cell.column(nodes.cells[node]);
        int row = Cell.row(nodes.cells[node]);
        int direction = nodes.flags[node] & Nodes.DIRECTION;
        int step = (direction & BACKWARD) == 0 ? 1 : -1;
        if (column == goalColumn && row == goalRow) {
            status = Status.REACHED;
            turns.trace(nodes, node);
        } else if (node == 0) {
            expandStart(column, row);
        } else if ((direction & ALONG_COLUMN) == 0) {
            expandAlongRow(node, column, row, step);
        } else {
            expandAlongColumn(node, column, row, step);
        }
    }

    private void expandStart(int column, int row) {
        for (int step = -1; step <= 1; step += 2) {
            jumpAlongRow(0, column, row, step, 0);
            jumpAlongColumn(0, column, row, step, 0);
            jumpDiagonally(0, column, row, step, 1);
            jumpDiagonally(0, column, row, step, -1);
        }
    }

    /** Goes straight on, and round each wall that has just ended. Every other way is as short without this node. */
    private void expandAlongRow(int node, int column, int row, int step) {
        jumpAlongRow(node, column, row, step, nodes.costs[node]);
        for (int side = -1; side <= 1; side += 2) {
            int beside = rows.bit(column, row + side);
            if (!rows.isOpen(beside) || rows.isOpen(beside - step)) continue;
            jumpAlongColumn(node, column, row, side, nodes.costs[node]);
            jumpDiagonally(node, column, row, step, side);
        }
    }

    private void expandAlongColumn(int node, int column, int row, int step) {
        jumpAlongColumn(node, column, row, step, nodes.costs[node]);
        for (int side = -1; side <= 1; side += 2) {
            int beside = columns.bit(row, column + side);
            if (!columns.isOpen(beside) || columns.isOpen(beside - step)) continue;
            jumpAlongRow(node, column, row, side, nodes.costs[node]);
            jumpDiagonally(node, column, row, side, step);
        }
    }

    /** Cells on the diagonal never become nodes: what their straight jumps find hangs on {@code parent} itself. */
    private void jumpDiagonally(int parent, int fromColumn, int fromRow, int columnStep, int rowStep) {
        int column = fromColumn;
        int row = fromRow;
        int bit = rows.bit(column, row);
        int rowBits = rowStep * rows.stride;
        long cost = nodes.costs[parent];
        while (rows.isOpen(bit + columnStep) && rows.isOpen(bit + rowBits) && rows.isOpen(bit + rowBits + columnStep)) {
            bit += rowBits + columnStep;
            column += columnStep;
            row += rowStep;
            cost += DIAGONAL;
            if (column == goalColumn && row == goalRow) {
                reach(column, row, cost, parent, 0);
                return;
            }
            jumpAlongRow(parent, column, row, columnStep, cost);
            jumpAlongColumn(parent, column, row, rowStep, cost);
        }
    }

    private void jumpAlongRow(int parent, int column, int row, int step, long cost) {
        int cells = jump(rows, column, row, step, row == goalRow ? (goalColumn - column) * step : 0);
        if (cells > 0) reach(column + cells * step, row, cost + (long) cells * STRAIGHT, parent, step >>> 31);
    }

    private void jumpAlongColumn(int parent, int column, int row, int step, long cost) {
        int cells = jump(columns, row, column, step, column == goalColumn ? (goalRow - row) * step : 0);
        if (cells > 0) {

            reach(column, row + cells * step, cost + (long) cells * STRAIGHT, parent, ALONG_COLUMN | (step >>> 31));
        }
    }

    /** The distance to the goal or the next jump point on a line, or 0 if a wall comes first. */
    private static int jump(Lines lines, int along, int line, int step, int toGoal) {
        int bit = lines.bit(along, line);
        int cells = lines.jump(bit, step);
        if (toGoal > 0 && toGoal <= cells) return toGoal;
        return lines.isOpen(bit + cells * step) ? cells : 0;
    }

    private void reach(int column, int row, long cost, int parent, int direction) {
        int node = nodes.of(Cell.of(column, row));
        if (cost >= nodes.costs[node]) return;
        nodes.costs[node] = cost;
        nodes.parents[node] = parent;
        nodes.flags[node] = direction;
        if (open.isFull()) refillOpenList();
        else open.push(node, cost + remaining(column, row));
    }

    /** Drops outdated entries, which cost nothing to skip, so no result shows whether this has happened. */
    private void refillOpenList() {
        open.clear(2 * nodes.capacity());
        for (int node = 0; node < nodes.count; node++) {
            if ((nodes.flags[node] & Nodes.CLOSED) != 0) continue;
            open.push(node, nodes.costs[node] + remaining(Cell.column(nodes.cells[node]), Cell.row(nodes.cells[node])));
        }
    }

    /** The cost to the goal on an empty map. */
    private int remaining(int column, int row) {
        int across = Math.abs(column - goalColumn);
        int down = Math.abs(row - goalRow);
        return Math.max(across, down) * STRAIGHT + Math.min(across, down) * (DIAGONAL - STRAIGHT);
    }

    private void requireReached() {
        if (status != Status.REACHED) throw new IllegalStateException("there is no path: the search is " + status);
    }
}
