package dev.tactus.ecs.internal.dominion;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Calls back at an exact rate on its own thread, which keeps the JVM alive as Dominion's does. An exception stops the
 * timer and goes to the thread's uncaught exception handler.
 */
final class FixedRateTimer {
    private static final long SECOND = 1_000_000_000L;

    /** After a longer stall, the missed ticks are dropped. */
    private static final long MAX_LAG_NANOS = SECOND / 4;

    private final int rate;
    private final LongConsumer onTick;
    private final Thread thread = new Thread(this::run, "tactus-dominion-scheduler");
    private volatile boolean stopped;

    /** {@code onTick} takes the nominal nanoseconds since the last. Those of {@code rate} ticks add up to a second. */
    FixedRateTimer(int rate, LongConsumer onTick) {
        this.rate = rate;
        this.onTick = onTick;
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
            onTick.accept(period);
            due += period;
            if (System.nanoTime() - due > MAX_LAG_NANOS) due = System.nanoTime();
            while (!stopped && due - System.nanoTime() > 0) LockSupport.parkNanos(due - System.nanoTime());
        }
    }
}
