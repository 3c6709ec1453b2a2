package dev.tactus.scenarios.internal.cli;

import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A batch's progress and time left, as a plain line every few seconds. */
final class Progress implements BiConsumer<Integer, Integer> {
    private static final long PAUSE_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Consumer<String> lines;
    private int doneAtStart = -1;
    private long startedAt;
    private long shownAt;

    Progress(Consumer<String> lines) {
        this.lines = lines;
    }

    @Override
    public void accept(Integer done, Integer total) {
        long now = System.nanoTime();
        if (doneAtStart < 0) {
            doneAtStart = done;
            startedAt = now;
            shownAt = now;
            lines.accept((total - done) + " of " + total + " runs to do");
        } else if (now - shownAt >= PAUSE_NANOS) {
            shownAt = now;
            double secondsLeft = (now - startedAt) / 1e9 / (done - doneAtStart) * (total - done);
            lines.accept(done + " of " + total + " runs done, about " + Math.round(secondsLeft) + " s left");
        }
    }
}
