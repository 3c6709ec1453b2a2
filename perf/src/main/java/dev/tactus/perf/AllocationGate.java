package dev.tactus.perf;

import dev.tactus.ecs.World;
import java.util.function.Supplier;

/** For tests in any framework: fails unless a world's ticks allocate nothing, by {@link Profiler#measure}. */
public final class AllocationGate {
    private AllocationGate() {}

    /**
     * Runs the warm-up and then the ticks, and returns their profile.
     *
     * @throws AssertionError with the systems that allocated and the stores that grew
     */
    public static Profile check(World world, long warmUpTicks, long ticks) {
        return check(Profiler.measure(world, warmUpTicks, ticks));
    }

    /** Like {@link #check(World, long, long)}, and stricter in ticks that load a class: see {@link Profiler#measure(Supplier, long, long)}. */
    public static Profile check(Supplier<World> worlds, long warmUpTicks, long ticks) {
        return check(Profiler.measure(worlds, warmUpTicks, ticks));
    }

    /** Like {@link #check(World, long, long)}, for a profile that is at hand. */
    public static Profile check(Profile profile) {
        if (profile.ticks() == 0) {
            throw new IllegalArgumentException("a gate over no ticks shows nothing; measure at least one");
        }
        if (profile.isAllocationFree()) return profile;
        StringBuilder message =
                new StringBuilder(profile.ticks() + " ticks allocated " + profile.allocatedBytes() + " bytes.");
        for (Profile.SystemCost system : profile.systems()) {
            if (system.allocatedBytes() > 0) {
                message.append("\n  System \"" + system.name() + "\" allocated " + system.allocatedBytes() + " bytes.");
            }
        }
        profile.grown()
                .forEach(
                        (store, capacity) -> message.append(
                                "\n  The " + store + " grew to " + capacity
                                        + "; reserve more with builder.prefab(prefab, capacity) or access.changesPerTick(count), and declare looksUp(...) on other entities whose components a system adds or removes."));
        throw new AssertionError(message.toString());
    }
}
