package dev.tactus.ecs.internal.schedule;

/** Turns elapsed time into whole ticks. It counts in nanoseconds × rate, so no rate is ever rounded. */
public final class FixedStep {
    private static final long TICK = 1_000_000_000L;

    private final int ticksPerSecond;
    private final int maxCatchUp;
    private long remainder;
    private long dropped;

    public FixedStep(int ticksPerSecond, int maxCatchUp) {
        this.ticksPerSecond = ticksPerSecond;
        this.maxCatchUp = maxCatchUp;
    }

    /** How many ticks to run for this much more time. Those beyond the cap are dropped, and not owed. */
    public int due(long elapsedNanos) {
        if (elapsedNanos < 0) {
            throw new IllegalArgumentException("elapsed time cannot be negative: " + elapsedNanos + " ns");
        }
        remainder += elapsedNanos % TICK * ticksPerSecond;
        long due = elapsedNanos / TICK * ticksPerSecond + remainder / TICK;
        remainder %= TICK;
        dropped += Math.max(0, due - maxCatchUp);
        return (int) Math.min(due, maxCatchUp);
    }

    public float fraction() {
        return Math.min((float) ((double) remainder / TICK), Math.nextDown(1f));
    }

    public long dropped() {
        return dropped;
    }
}
