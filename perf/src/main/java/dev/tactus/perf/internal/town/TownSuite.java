package dev.tactus.perf.internal.town;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.perf.Percentiles;
import dev.tactus.perf.Profile;
import dev.tactus.perf.Profiler;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.BenchmarkCase.Peer;
import dev.tactus.perf.internal.work.CustomMeasurement;
import dev.tactus.perf.internal.work.OtherBuild;
import dev.tactus.perf.internal.work.SideBySide;
import dev.tactus.perf.internal.work.SteppedScenario;
import dev.tactus.perf.internal.work.SteppedScenario.Loader;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.Scenario;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the library's {@code town} scales with threads and size, how even its ticks are, and what memory it takes. */
public final class TownSuite {
    private static final int WARM_UP_TICKS = 300;
    private static final int TICKS_PER_RUN = 15;

    private TownSuite() {}

    /** It goes round the same 150 ticks, however long it is run. */
    private static final class Ticks implements Workload {
        private final World world;
        private final Snapshot start = new Snapshot();
        private final boolean sameTown;

        Ticks(int scale, int threads, boolean sameTown) {
            this.sameTown = sameTown;
            world = warm(scale, threads);
            world.save(start);
        }

        @Override
        public void prepare() {
            if (world.tick() >= WARM_UP_TICKS + 10 * TICKS_PER_RUN) world.restore(start);
        }

        @Override
        public void run() {
            for (int i = 0; i < TICKS_PER_RUN; i++) world.step();
        }

        /** Towns of two sizes have only their number of ticks in common. */
        @Override
        public double outcome() {
            return (double) (sameTown ? world.hash() & 0xFFFFF : world.tick());
        }

        @Override
        public void close() {
            world.close();
        }
    }

    /** {@code baseline} is the runnable jar of another build, or empty. */
    public static List<BenchmarkCase> cases(String baseline) {
        Loader town = Loader.ofLibrary("town", "scale", 10);
        Optional<BenchmarkCase> compared = OtherBuild.jarOf(baseline)
                .map(jar -> BenchmarkCase.ofSettings(
                        "builds",
                        SteppedScenario.TICKS,
                        () -> SteppedScenario.of(town, 2),
                        new Peer("baseline", () -> SteppedScenario.of(town, 2, jar))));
        return Stream.concat(ownCases(), compared.stream()).toList();
    }

    private static Stream<BenchmarkCase> ownCases() {
        return Stream.of(
                BenchmarkCase.ofSettings(
                        "threads",
                        TICKS_PER_RUN,
                        () -> new Ticks(5, 2, true),
                        new Peer("one-thread", () -> new Ticks(5, 1, true)),
                        SideBySide.of(() -> new Ticks(5, 1, true))),
                BenchmarkCase.ofSettings(
                        "scale",
                        TICKS_PER_RUN,
                        () -> new Ticks(10, 1, false),
                        new Peer("scale-1", () -> new Ticks(1, 1, false))));
    }

    public static List<CustomMeasurement> measurements() {
        return List.of(
                new CustomMeasurement("memory", quick -> {
                    bytesOf(1);
                    return new CustomMeasurement.Figures("scale-1", "MB", bytesOf(10) / 1e6, bytesOf(1) / 1e6);
                }),
                new CustomMeasurement("p99", quick -> {
                    Percentiles micros = profile(1, quick ? 1000 : 5000).tickMicros();
                    return new CustomMeasurement.Figures("median", "ns", 1000 * micros.p99(), 1000 * micros.p50());
                }),
                new CustomMeasurement(
                        "garbage",
                        quick -> new CustomMeasurement.Figures(
                                "none",
                                "collections",
                                (double) profile(2, quick ? 1000 : 100_000).gcPauses(),
                                0)));
    }

    private static World warm(int scale, int threads) {
        World world = Scenario.fromLibrary("town")
                .set("scale", Integer.toString(scale))
                .load()
                .newWorld(builder -> builder.threads(threads));
        while (world.tick() < WARM_UP_TICKS) world.step();
        return world;
    }

    private static Profile profile(int threads, int ticks) {
        try (World world = warm(1, threads);
                Profiler profiler = Profiler.attach(world)) {
            for (int i = 0; i < 5 * WARM_UP_TICKS; i++) world.step();
            profiler.reset();
            for (int i = 0; i < ticks; i++) world.step();
            return profiler.profile();
        }
    }

    /** The first town of a JVM also pays for the classes' own tables, so the caller makes one before it counts. */
    @SuppressWarnings("try") // The world is only there to be weighed.
    private static double bytesOf(int scale) {
        long before = heapInUse();
        try (World world = warm(scale, 1)) {
            return (double) (heapInUse() - before);
        }
    }

    private static long heapInUse() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
