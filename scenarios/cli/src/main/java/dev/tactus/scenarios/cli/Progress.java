package dev.tactus.scenarios.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;

/** A batch's progress and time left: a bar on a terminal, and elsewhere a plain line every few seconds. */
final class Progress implements BiConsumer<Integer, Integer> {
    private static final int BAR = 30;

    private final PrintWriter err;
    private final boolean terminal;
    private final LongSupplier nanoClock;
    private int doneAtStart = -1;
    private int last;
    private boolean isOpenEnded;
    private long startedAt;
    private long shownAt;

    /** For a study that may end well before its total. */
    Progress withoutEnd() {
        isOpenEnded = true;
        return this;
    }

    Progress(PrintWriter err, boolean terminal, LongSupplier nanoClock) {
        this.err = err;
        this.terminal = terminal;
        this.nanoClock = nanoClock;
    }

    /** From JDK 22 on, there can be a console without a terminal, and a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean isOnTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }

    @Override
    public void accept(Integer done, Integer total) {
        long now = nanoClock.getAsLong();
        // A study in rounds counts from 0 again in each.
        if (doneAtStart < 0 || done < last) {
            doneAtStart = done;
            startedAt = now;
            shownAt = now;
            err.append((isOpenEnded ? "at most " + (total - done) : (total - done) + " of " + total) + " runs to do\n")
                    .flush();
        } else if (done > doneAtStart
                && (now - shownAt >= TimeUnit.MILLISECONDS.toNanos(terminal ? 100 : 3000)
                        || (terminal && done.equals(total)))) {
            shownAt = now;
            show(done, total, Math.round((now - startedAt) / 1e9 / (done - doneAtStart) * (total - done)));
        }
        last = done;
    }

    private void show(int done, int total, long secondsLeft) {
        if (isOpenEnded) {
            err.append(done + " runs done" + (terminal ? "\r" : "\n")).flush();
            return;
        }
        String line = done + " of " + total + " runs done, about " + secondsLeft + " s left";
        int filled = (int) ((long) BAR * done / total);
        String bar =
                "\r[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + line + (done == total ? "   \n" : "   ");
        err.append(terminal ? bar : line + "\n").flush();
    }
}
