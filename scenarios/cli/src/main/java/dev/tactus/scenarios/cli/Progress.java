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
    private long startedAt;
    private long shownAt;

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
        if (doneAtStart < 0) {
            doneAtStart = done;
            startedAt = now;
            shownAt = now;
            err.append((total - done) + " of " + total + " runs to do\n").flush();
        } else if (now - shownAt >= TimeUnit.MILLISECONDS.toNanos(terminal ? 100 : 3000)
                || (terminal && done.equals(total))) {
            shownAt = now;
            show(done, total, Math.round((now - startedAt) / 1e9 / (done - doneAtStart) * (total - done)));
        }
    }

    private void show(int done, int total, long secondsLeft) {
        String line = done + " of " + total + " runs done, about " + secondsLeft + " s left";
        int filled = (int) ((long) BAR * done / total);
        String bar =
                "\r[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + line + (done == total ? "   \n" : "   ");
        err.append(terminal ? bar : line + "\n").flush();
    }
}
