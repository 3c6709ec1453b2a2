package dev.tactus.ecs.tick;

import java.util.List;

/** Watches ticks from inside, as a profiler does. It must not call the world, and should not allocate. */
public interface TickProbe {
    /**
     * Called once, when the probe is attached.
     *
     * @param systems the names in running order, and last {@code "(merge)"} for applying inputs, commands and events
     * @param workers the world's own threads. Thread 0 is the caller's, and these are threads 1 and up
     */
    default void attached(List<String> systems, List<Thread> workers) {}

    default void tickStarted(long tick) {}

    default void tickEnded(long tick) {}

    /** Called on the thread that is about to run one part of a system. */
    default void partStarted(int thread, int system) {}

    default void partEnded(int thread, int system) {}

    /** Any tick thread. A store outgrew its reserve during a tick, and allocated. */
    default void grew(String store, int capacity) {}
}
