package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.tick.TickProbe;
import org.jspecify.annotations.Nullable;

/** The one rule by which stores grow, and the one place where they say so. */
public final class Growth {
    private static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

    private @Nullable TickProbe probe;

    /** Only growth inside a tick is of interest, so the scheduler sets the probe for that long. */
    public void reportTo(@Nullable TickProbe probe) {
        this.probe = probe;
    }

    /** The new capacity of a store that has {@code capacity} and needs {@code needed}. */
    public int next(String store, int capacity, long needed) {
        int grown = fit(store, Math.max(needed, Math.min(Math.max(16, 2L * capacity), MAX_ARRAY)));
        report(store, grown);
        return grown;
    }

    public void report(String store, int capacity) {
        if (probe != null) probe.grew(store, capacity);
    }

    /** Refuses a size that no array can have. */
    public static int fit(String store, long size) {
        if (size <= MAX_ARRAY) return (int) size;
        throw new IllegalStateException(
                "the " + store + " would need " + size + " places, and the limit is " + MAX_ARRAY);
    }
}
