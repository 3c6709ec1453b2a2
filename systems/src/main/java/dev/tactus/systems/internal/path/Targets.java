package dev.tactus.systems.internal.path;

import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The nodes at which a search may end: one, several near each other, or all that are open in another grid. */
public final class Targets {
    /** Several targets lie at most this many columns and rows from their middle. */
    public static final int MAX_REACH = 127;

    /** Rows and columns wrap round this window, which is wider than any set of targets. */
    private static final int WINDOW = 256;

    private static final int ROW_WORDS = WINDOW / Long.SIZE;

    final Box box = new Box();
    private final long[] marks = new long[WINDOW * ROW_WORDS];
    private boolean any;
    private @Nullable NavGrid other;

    public void clear() {
        for (int row = box.top; any && row <= box.bottom; row++) {
            Arrays.fill(marks, word(0, row), word(0, row) + ROW_WORDS, 0);
        }
        any = false;
        other = null;
    }

    public void add(int column, int row) {
        if (!any) {
            box.set(column, row);
        }
        box.addColumn(column);
        box.addRow(row);
        marks[word(column, row)] |= 1L << column;
        any = true;
    }

    public void setToOpenNodesOf(NavGrid grid) {
        clear();
        other = grid;
        box.set(0, 0);
        box.addColumn(grid.ground().width() - 1);
        box.addRow(grid.ground().height() - 1);
    }

    public boolean isEmpty() {
        return !any && other == null;
    }

    /** Saves those that were added. */
    public void save(StateWriter out) {
        out.writeBoolean(any);
        if (!any) {
            return;
        }
        box.save(out);
        for (int row = box.top; row <= box.bottom; row++) {
            out.write(marks, word(0, row), ROW_WORDS);
        }
    }

    public void load(StateReader in) {
        clear();
        if (!in.readBoolean()) {
            return;
        }
        any = true;
        box.load(in);
        for (int row = box.top; row <= box.bottom; row++) {
            in.read(marks, word(0, row), ROW_WORDS);
        }
    }

    boolean contains(int column, int row) {
        if (!box.holds(column, row)) {
            return false;
        }
        return other != null ? other.isOpen(column, row) : (marks[word(column, row)] & (1L << column)) != 0;
    }

    /** How many straight steps lead to the first target, or 0 if none is within {@code most}. */
    int firstAlong(int column, int row, int columnStep, int rowStep, int most) {
        int toOneEdge = (box.left - column) * columnStep + (box.top - row) * rowStep;
        int toOther = (box.right - column) * columnStep + (box.bottom - row) * rowStep;
        for (int steps = Math.max(1, Math.min(toOneEdge, toOther));
                steps <= Math.min(most, Math.max(toOneEdge, toOther));
                steps++) {
            if (contains(column + steps * columnStep, row + steps * rowStep)) {
                return steps;
            }
        }
        return 0;
    }

    private static int word(int column, int row) {
        return (row & (WINDOW - 1)) * ROW_WORDS + (column & (WINDOW - 1)) / Long.SIZE;
    }
}
