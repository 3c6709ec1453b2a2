package dev.tactus.ecs.internal.dominion;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Beats at an exact rate on a thread of its own. Like Dominion's, that thread keeps the JVM alive. An exception ends it,
 * and goes to its uncaught exception handler.
 */
final class FixedRateTimer {
    private static final long SECOND = 1_000_000_000L;

    /** After a longer stall, the beats that were missed are given up. */
    private static final long MAX_LAG_NANOS = SECOND / 4;

    private final int rate;
    private final LongConsumer beat;
    private final Thread thread = new Thread(this::run, "tactus-dominion-scheduler");
    private volatile boolean stopped;

    /** {@code beat} takes the nominal nanoseconds since the last. Those of {@code rate} beats add up to a second. */
    FixedRateTimer(int rate, LongConsumer beat) {
        this.rate = rate;
        this.beat = beat;
        thread.setDaemon(false);
    }

    void start() {
        thread.start();
    }

    void stop() {
        stopped = true;
        LockSupport.unpark(thread);
    }

    /** Returns whether it has ended. Its own thread does not wait. */
    boolean awaitEnd(long seconds) {
        try {
            if (!thread.equals(Thread.currentThread())) TimeUnit.SECONDS.timedJoin(thread, seconds);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }

    private void run() {
        long due = System.nanoTime();
        for (int inSecond = 0; !stopped; inSecond = (inSecond + 1) % rate) {
            long period = (inSecond + 1) * SECOND / rate - inSecond * SECOND / rate;
            beat.accept(period);
            due += period;
            if (System.nanoTime() - due > MAX_LAG_NANOS) due = System.nanoTime();
            while (!stopped && due - System.nanoTime() > 0) LockSupport.parkNanos(due - System.nanoTime());
        }
    }
}
