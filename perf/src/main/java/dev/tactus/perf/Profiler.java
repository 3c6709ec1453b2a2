package dev.tactus.perf;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import java.util.function.Supplier;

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
    /** Bytes of the JVM's stay in doubt only if it does new work in the same tick of every pass. */
    private static final int MAX_PASSES = 10;

    /** Once the ticks are known to allocate, more passes could only make the count more exact. */
    private static final int MAX_PASSES_IF_ALLOCATING = 3;

    private final World world;
    private final Meters meters;

    private Profiler(World world, Meters meters) {
        this.world = world;
        this.meters = meters;
        world.attach(meters);
    }

    /** Starts to measure, in the place of any other probe. The bytes include what the JVM charges to tick threads. */
    public static Profiler attach(World world) {
        return new Profiler(world, new Meters());
    }

    /** Like {@link #measure(World, long, long, Runnable)}, for a world that needs nothing from its host. */
    public static Profile measure(World world, long warmUpTicks, long ticks) {
        return measure(world, warmUpTicks, ticks, () -> {});
    }

    /**
     * Warms a world up, and then measures its next ticks. The bytes leave out what the JVM charges a thread for its JIT
     * and for loading classes. To settle those, the world may go back to a snapshot and run the ticks again.
     *
     * @param beforeTick the host's part, such as offering inputs. It is not measured
     */
    public static Profile measure(World world, long warmUpTicks, long ticks, Runnable beforeTick) {
        try (JvmAllocations jvm = new JvmAllocations()) {
            return audit(new AllocationAudit(jvm), world, warmUpTicks, ticks, beforeTick);
        }
    }

    /**
     * Like {@link #measure(World, long, long)}, for worlds that are made alike, and which it closes. If a tick of the
     * first world loads a class, a second is measured too. That one shows what a system allocates once, in that very tick.
     */
    public static Profile measure(Supplier<World> worlds, long warmUpTicks, long ticks) {
        try (World world = worlds.get();
                JvmAllocations jvm = new JvmAllocations()) {
            Profile profile = audit(new AllocationAudit(jvm), world, warmUpTicks, ticks, () -> {});
            if (!profile.isAllocationFree() || !jvm.allowedForClassLoading()) return profile;
        }
        try (World world = worlds.get()) {
            return measure(world, warmUpTicks, ticks);
        }
    }

    private static Profile audit(
            AllocationAudit audit, World world, long warmUpTicks, long ticks, Runnable beforeTick) {
        try (Profiler warmUp = attach(world)) {
            warmUp.pass(warmUpTicks, beforeTick);
        }
        Snapshot start = new Snapshot();
        world.save(start);
        try (Profiler profiler = new Profiler(world, audit)) {
            Profile first = profiler.pass(ticks, beforeTick);
            audit.endPass();
            int passes = audit.isCertainToAllocate() ? MAX_PASSES_IF_ALLOCATING : MAX_PASSES;
            for (int pass = 1; pass < passes && audit.isInDoubt(); pass++) {
                world.restore(start);
                profiler.pass(ticks, beforeTick);
                audit.endPass();
            }
            return audit.correct(first);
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

    private Profile pass(long ticks, Runnable beforeTick) {
        reset();
        for (long tick = 0; tick < ticks; tick++) {
            beforeTick.run();
            world.step();
        }
        return profile();
    }
}
