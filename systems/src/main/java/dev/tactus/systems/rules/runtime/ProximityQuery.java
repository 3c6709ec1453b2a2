package dev.tactus.systems.rules.runtime;

import java.util.stream.IntStream;

/**
 * Who is near whom on a sheet. It follows each move at once, so an entity sees those before it where they have gone.
 *
 * <p>Whether a square is empty or an entity in range cannot be predicted. So each pass writes every candidate, and counts those that it keeps.
 */
public final class ProximityQuery {
    /** The last answer's entry {@code i} is {@code source[base + steps[i]]}, which for a square can be nobody. */
    int[] source = {};

    int[] steps = {};
    int base;

    /** The way to each entry, which on a torus is the short one. */
    double[] offsetX = {};

    double[] offsetZ = {};

    private final Space space;
    private final Sheet sheet;
    private final ProximityGrid squares;
    private final boolean needsOffsets;
    private boolean built;
    private int[] candidates = {};
    private int[] found = {};
    private int[] inOrder = {};

    /** For each reach, the steps from a cell to the others of the square round it. */
    private final int[][] windows;

    /** Several functions of one step often ask the same. */
    private int askedBy;

    private double askedRadius;
    private int answer;

    ProximityQuery(Space space, Sheet sheet, Usage usage) {
        this.space = space;
        this.sheet = sheet;
        squares = new ProximityGrid(space, sheet, usage.columnsOfNeighbours());
        needsOffsets = usage.readsOffsets;
        windows = IntStream.rangeClosed(0, ProximityGrid.CELL_REACH)
                .mapToObj(reach -> window(reach, space.width()))
                .toArray(int[][]::new);
    }

    void reserve() {
        int slots = sheet.entities.length;
        if (found.length >= slots) return;
        candidates = new int[slots];
        found = new int[slots];
        inOrder = IntStream.range(0, slots).toArray();
        offsetX = new double[slots];
        offsetZ = new double[slots];
        squares.reserve(slots);
    }

    void forget() {
        built = false;
        askedBy = 0;
    }

    /** For one that has moved or is gone. */
    void update(int slot) {
        askedBy = 0;
        if (built) squares.update(slot);
    }

    /** Finds the others within a radius, or with a negative one within a square of that half width. Returns how many entries the answer has. */
    int gather(int slot, double radius) {
        if (slot == askedBy && radius == askedRadius) return answer;
        if (!built) build(Math.abs(radius));
        askedBy = slot;
        askedRadius = radius;
        answer = search(slot, sheet.x()[slot], sheet.z()[slot], radius);
        return answer;
    }

    private void build(double reach) {
        reserve();
        squares.build(reach);
        built = true;
    }

    private int search(int slot, double x, double z, double radius) {
        if (radius < 0 && !needsOffsets && squares.hasWindow(slot, (int) -radius)) {
            source = squares.first;
            base = squares.holding(slot);
            steps = windows[(int) -radius];
            return steps.length;
        }
        if (Double.isNaN(radius) || !Double.isFinite(x + z)) return 0;
        source = found;
        base = 0;
        steps = inOrder;
        return sift(firstsRound(x, z, Math.abs(radius)), slot, radius);
    }

    private static int[] window(int reach, int width) {
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side)
                .filter(i -> i != side * side / 2)
                .map(i -> (i / side - reach) * width + i % side - reach)
                .toArray();
    }

    private int firstsRound(double x, double z, double reach) {
        int columns = squares.columns;
        int firstColumn = squares.columnAt(x - reach);
        int span = Math.min(columns - 1, squares.columnAt(x + reach) - firstColumn);
        int from = ProximityGrid.repeat(firstColumn, columns);
        int firstRow = squares.rowAt(z - reach);
        int lastRow = Math.min(firstRow + squares.rows - 1, squares.rowAt(z + reach));
        int count = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            int start = ProximityGrid.repeat(row, squares.rows) * columns;
            count = firsts(start + from, start + Math.min(columns - 1, from + span), count);
            if (from + span >= columns) count = firsts(start, start + from + span - columns, count);
        }
        return count;
    }

    /** Adds the first entity of each of a run of squares. */
    private int firsts(int from, int to, int before) {
        int[] first = squares.first;
        int count = before;
        for (int square = from; square <= to; square++) {
            candidates[count] = first[square];
            count += -first[square] >>> 31;
        }
        return count;
    }

    /** Keeps those in range, of the lists that start with so many candidates. Each candidate adds its follower, so the lists are walked side by side. */
    private int sift(int firsts, int self, double radius) {
        int[] next = squares.next;
        double[] x = sheet.x();
        double[] z = sheet.z();
        int count = 0;
        for (int i = 0, end = firsts; i < end; i++) {
            int other = candidates[i];
            candidates[end] = next[other];
            end += -next[other] >>> 31;
            double byX = space.across(x[other] - x[self]);
            double byZ = space.down(z[other] - z[self]);
            found[count] = other;
            offsetX[count] = byX;
            offsetZ[count] = byZ;
            long spare = radius < 0
                    ? Double.doubleToRawLongBits(-radius - Math.abs(byX))
                            | Double.doubleToRawLongBits(-radius - Math.abs(byZ))
                    : Double.doubleToRawLongBits(radius * radius - (byX * byX + byZ * byZ));
            count += (int) (~spare >>> 63) & (-(other ^ self) >>> 31);
        }
        return count;
    }
}
