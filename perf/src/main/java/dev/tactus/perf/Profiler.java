package dev.tactus.perf;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;

/**
 * Watches a world's ticks. Its own measuring allocates nothing. Use it on the world's thread, between ticks.
 *
 * <pre>{@code
 * Profiler profiler = Profiler.attach(world);
 * for (int i = 0; i < 1000; i++) world.step();
 * Profile profile = profiler.profile();
 * }</pre>
 */
public final class Profiler implements AutoCloseable {
    private static final int MAX_PASSES = 5;
    private static final int MAX_PASSES_FOR_FEW_BYTES = 25;
    private static final long FEW_BYTES = 2048;

    /** Neither the JIT nor loading a few classes allocates this much. */
    private static final long BEYOND_NOISE_BYTES = 1 << 20;

    private final World world;
    private final Meters meters = new Meters();

    private Profiler(World world) {
        this.world = world;
    }

    /** Starts to measure, in the place of any other probe. */
    public static Profiler attach(World world) {
        Profiler profiler = new Profiler(world);
        world.attach(profiler.meters);
        return profiler;
    }

    /** Like {@link #measure(World, long, long, Runnable)}, for a world that needs nothing from its host. */
    public static Profile measure(World world, long warmUpTicks, long ticks) {
        return measure(world, warmUpTicks, ticks, () -> {});
    }

    /**
     * Warms a world up, and then measures its next ticks.
     *
     * <p>The JIT charges a thread a few hundred bytes now and then. So while a pass allocates, the world goes back and
     * runs the same ticks again, up to five times, or 25 for under 2 KiB, and the pass with the fewest bytes counts. A pass in which a store
     * grew, or that allocated a mebibyte, counts at once, since the next might only find its work done.
     *
     * @param beforeTick the host's part, such as offering inputs. It is not measured
     */
    public static Profile measure(World world, long warmUpTicks, long ticks, Runnable beforeTick) {
        try (Profiler profiler = attach(world)) {
            profiler.pass(warmUpTicks, beforeTick);
            Snapshot start = new Snapshot();
            world.save(start);
            Profile best = profiler.pass(ticks, beforeTick);
            for (int pass = 1; pass < passesFor(best) && mayBeNoise(best); pass++) {
                world.restore(start);
                Profile again = profiler.pass(ticks, beforeTick);
                if (again.allocatedBytes() < best.allocatedBytes()
                        || !again.grown().isEmpty()) {
                    best = again;
                }
            }
            return best;
        }
    }

    /** All ticks since attaching, or since the last reset. */
    public Profile profile() {
        return meters.read();
    }

    public void reset() {
        meters.reset();
    }

    /** Detaches from the world. */
    @Override
    public void close() {
        world.attach(null);
    }

    private static boolean mayBeNoise(Profile profile) {
        return profile.allocatedBytes() > 0
                && profile.allocatedBytes() < BEYOND_NOISE_BYTES
                && profile.grown().isEmpty();
    }

    private Profile pass(long ticks, Runnable beforeTick) {
        reset();
        for (long tick = 0; tick < ticks; tick++) {
            beforeTick.run();
            world.step();
        }
        return profile();
    }

    /** Each method that the JIT takes up charges a few hundred bytes, and a large world has some left for many passes. */
    private static int passesFor(Profile best) {
        return best.allocatedBytes() < FEW_BYTES ? MAX_PASSES_FOR_FEW_BYTES : MAX_PASSES;
    }
}
