package dev.tactus.systems.internal.path;

/** A lower bound on the cost from a node to a search's targets: the way on an empty map, or what the best {@link Landmarks} say if that is more. */
final class Heuristic {
    /** More would tighten the bound by little, and each costs a look-up for each node. */
    private static final int ACTIVE = 3;

    private final Box goal;
    private final char[][] active = new char[ACTIVE][];
    private final int[] goalDistances = new int[ACTIVE];

    private Landmarks landmarks = Landmarks.NONE;
    private boolean guided;

    Heuristic(Box goal) {
        this.goal = goal;
    }

    /** Picks the landmarks that say most about the start. They serve only a search with one target. */
    void aim(Landmarks table, int start) {
        landmarks = table;
        guided = goal.left == goal.right && goal.top == goal.bottom && table.covers(goal.left, goal.top);
        if (!guided) return;
        int from = table.placeOf(Cell.column(start), Cell.row(start));
        int to = table.placeOf(goal.left, goal.top);
        for (int slot = 0, taken = 0; slot < ACTIVE; slot++) {
            int best = widestApart(from, to, taken);
            taken |= 1 << best;
            active[slot] = table.distancesFrom(best);
            goalDistances[slot] = active[slot][to];
        }
    }

    boolean isAimedBy(Landmarks table) {
        return landmarks.equals(table);
    }

    int remaining(int cell) {
        int column = Cell.column(cell);
        int row = Cell.row(cell);
        int across = Math.max(0, Math.max(goal.left - column, column - goal.right));
        int down = Math.max(0, Math.max(goal.top - row, row - goal.bottom));
        int octile =
                Math.max(across, down) * Moves.STRAIGHT + Math.min(across, down) * (Moves.DIAGONAL - Moves.STRAIGHT);
        return guided ? Math.max(octile * Moves.PLAIN_WEIGHT, byLandmarks(column, row)) : octile * Moves.PLAIN_WEIGHT;
    }

    private int byLandmarks(int column, int row) {
        int place = landmarks.placeOf(column, row);
        int steps = 0;
        for (int slot = 0; slot < ACTIVE; slot++) {
            steps = Math.max(steps, Math.abs(active[slot][place] - goalDistances[slot]));
        }
        // Rounding can have added a step to the difference.
        return (steps - 1) * (Moves.PLAIN_CELL / Landmarks.STEPS);
    }

    /** {@code taken} has a bit for each landmark to leave out. */
    private int widestApart(int from, int to, int taken) {
        int best = -1;
        int widest = -1;
        for (int landmark = 0; landmark < Landmarks.COUNT; landmark++) {
            char[] distances = landmarks.distancesFrom(landmark);
            int apart = Math.abs(distances[from] - distances[to]);
            if ((taken & (1 << landmark)) != 0 || apart <= widest) continue;
            best = landmark;
            widest = apart;
        }
        return best;
    }
}
