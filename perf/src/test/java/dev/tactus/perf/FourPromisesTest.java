package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.TickProbe;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.viewer.capture.FrameMailbox;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes every library scenario through the four promises. {@link FourPromisesInOtherJvmsTest} goes on from here. */
@ParameterizedClass(name = "{0}")
@MethodSource("dev.tactus.perf.Golden#ofLibrary")
class FourPromisesTest {
    private final Golden golden;
    private final Scenario scenario;

    @TempDir
    Path folder;

    FourPromisesTest(Golden golden) {
        this.golden = golden;
        this.scenario = golden.scenario();
    }

    private static List<Long> hashesUntil(World world, int tick) {
        List<Long> hashes = new ArrayList<>();
        while (world.tick() < tick) {
            world.step();
            hashes.add(world.hash());
        }
        return hashes;
    }

    private List<Long> hashes(Consumer<WorldBuilder> options) {
        try (World world = scenario.newWorld(options)) {
            return hashesUntil(world, golden.ticks());
        }
    }

    @Test
    void endsOnItsGoldenHash() {
        World world = scenario.newWorld(builder -> builder.checked(true));
        while (world.tick() < golden.ticks()) world.step();
        assertThat(Numbers.hash(world.hash()) + ", " + world.metrics().get(golden.metric()))
                .isEqualTo(golden.hash() + ", " + golden.value());
    }

    @Test
    @Tag("full")
    void everyThreadCountAgreesAtEveryTickEvenSideBySide() {
        List<Long> serial = hashes(builder -> {});
        List<CompletableFuture<List<Long>>> others = Stream.<Consumer<WorldBuilder>>of(
                        builder -> builder.threads(2),
                        builder -> builder.threads(5),
                        builder -> builder.threads(5).checked(true))
                .map(options -> CompletableFuture.supplyAsync(() -> hashes(options), task -> new Thread(task).start()))
                .toList();
        for (CompletableFuture<List<Long>> other : others) {
            assertThat(other.join()).isEqualTo(serial);
        }
    }

    /** Hashes would agree in a world that stands still too. They include the tick, so they cannot show that it does not. */
    @Test
    @Tag("full")
    void valuesKeepChangingWellPastTheSnapshot() {
        try (World world = scenario.newWorld()) {
            for (int ninth = 1; ninth <= 6; ninth++) {
                List<Object> before = componentsOf(world);
                while (world.tick() < golden.ticks() * ninth / 9) world.step();
                assertThat(componentsOf(world).equals(before))
                        .as("the same at tick %d as a ninth of the run before", world.tick())
                        .isFalse();
            }
        }
    }

    private static List<Object> componentsOf(World world) {
        List<Object> values = new ArrayList<>();
        for (RecordType<?> type : world.types()) {
            if (!(type instanceof Component<?> component)) continue;
            for (Cursor rows = world.query(Query.with(component)); rows.next(); ) {
                for (int row = rows.from(); row < rows.to(); row++) {
                    values.add(world.get(rows.entities()[row], component));
                }
            }
        }
        return values;
    }

    @Test
    @Tag("full")
    void threadsAgreeForOtherSeeds() {
        requireThreadsAgree(2, 5);
    }

    @Test
    @Tag("soak")
    void threadsAgreeForManySeeds() {
        requireThreadsAgree(6, 13);
    }

    private void requireThreadsAgree(int firstSeed, int lastSeed) {
        for (long seed : LongStream.rangeClosed(firstSeed, lastSeed).toArray()) {
            assertThat(hashes(builder -> builder.seed(seed).threads(3)))
                    .isEqualTo(hashes(builder -> builder.seed(seed)));
        }
    }

    @Test
    void aRestoreInMidRunAgreesAtEveryTickAfter() throws IOException {
        assumeFalse(golden.hasPlayers(), "the next test gives it the same inputs");
        World original = scenario.newWorld();
        hashesUntil(original, golden.ticks() / 3);
        Snapshot snapshot = new Snapshot();
        original.save(snapshot);
        snapshot.write(folder.resolve("mid.snapshot"));
        List<Long> rest = hashesUntil(original, golden.ticks());
        original.restore(snapshot);
        assertThat(hashesUntil(original, golden.ticks())).isEqualTo(rest);
        try (World fresh = scenario.newWorld(builder -> builder.seed(99).threads(2))) {
            fresh.restore(Snapshot.read(folder.resolve("mid.snapshot")));
            assertThat(hashesUntil(fresh, golden.ticks())).isEqualTo(rest);
        }
    }

    @Test
    void aRestoreAgreesWithThePlayersRecordedInputs() throws IOException {
        assumeTrue(golden.hasPlayers());
        Path file = folder.resolve("played.recording");
        try (World world = scenario.newWorld()) {
            world.record(file, scenario.attachments());
            hashesUntil(world, golden.ticks());
        }
        try (World world = scenario.newWorld(builder -> builder.seed(99).threads(2));
                Replay replay = Recording.open(file).replayIn(world)) {
            AtomicInteger ticks = new AtomicInteger();
            world.listen(new WorldListener() {
                @Override
                public void beforeTick() {
                    ticks.incrementAndGet();
                }
            });
            replay.seek(golden.ticks() - 50);
            while (replay.step()) assertThat(replay.difference()).isEmpty();

            assertThat(Numbers.hash(world.hash())).isEqualTo(golden.hash());
            assertThat(ticks.get()).as("it has started from a checkpoint").isBetween(50, golden.ticks() / 2);
        }
    }

    @Test
    @Tag("full")
    void aRecordingAllocatesNothingOnTheWorldsThreadAndReplaysWithReasonsOn() throws IOException {
        Path file = folder.resolve("run.recording");
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocatingTicks = 0;
        try (World world = scenario.newWorld()) {
            world.record(file, scenario.attachments());
            while (world.tick() < golden.ticks()) {
                long before = meter.getCurrentThreadAllocatedBytes();
                world.step();
                if (meter.getCurrentThreadAllocatedBytes() > before) allocatingTicks++;
            }
        }
        assertThat(allocatingTicks)
                .as("only while buffers grow or the JIT works")
                .isLessThan(golden.ticks() / 10);

        Recording recording = Recording.open(file);
        try (World world = Scenario.fromRecording(recording).load().newWorld(builder -> builder.threads(2));
                Replay replay = recording.replayIn(world)) {
            ReasonLog reasons = world.keepReasons(50);
            while (replay.step()) assertThat(world.tick()).isLessThanOrEqualTo(golden.ticks());
            assertThat(Numbers.hash(world.hash())).isEqualTo(golden.hash());
            assertThat(reasons.all()).hasSize(50);
        }
    }

    @Test
    void allocatesNothingOnTwoThreads() {
        allocatesNothingWhileThingsHappen(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    @Tag("full")
    void allocatesNothingWhileThingsHappen(int threads) {
        try (World world = scenario.newWorld(builder -> builder.threads(threads))) {
            while (world.tick() < golden.ticks() / 3) world.step();
            double before = world.metrics().get(golden.metric());
            AllocationGate.check(world, 0, golden.ticks() - world.tick());
            assertThat(world.metrics().get(golden.metric())).isNotEqualTo(before);
            // The gate may restore and repeat ticks.
            if (!golden.hasPlayers()) {
                assertThat(world.metrics().get(golden.metric())).isEqualTo(golden.value());
            }
        }
    }

    @Test
    @Tag("full")
    void whateverAGameMasterDoesTheRunGoesOnAndReplays() throws IOException {
        Path file = folder.resolve("steered.recording");
        long hash;
        try (World world = scenario.newWorld(builder -> builder.checked(true))) {
            world.record(file, scenario.attachments());
            GameMaster master = new GameMaster(world, Long.getLong("tactus.seed", 1));
            while (world.tick() < 200) {
                master.move().ifPresent(world::offer);
                world.step();
            }
            hash = world.hash();
            assertThat(master.used).hasSizeGreaterThan(1);
        }
        try (World world = scenario.newWorld(builder -> builder.threads(2));
                Replay replay = Recording.open(file).replayIn(world)) {
            while (replay.step()) assertThat(replay.difference()).isEmpty();
            assertThat(world.hash()).isEqualTo(hash);
        }
    }

    @Test
    @Tag("full")
    void aWatchingConsoleAllocatesNothingOnTheWorldsThread() {
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (World world = scenario.newWorld();
                LiveCapture console = new LiveCapture(world, "")) {
            FrameMailbox tab = console.open().orElseThrow();
            Snapshot start = new Snapshot();
            while (world.tick() < golden.ticks() / 3) world.step();
            world.save(start);
            long bytes = -1;
            // As in the gate, a pass is repeated because the JIT allocates now and then.
            for (int pass = 0; pass < 25 && bytes != 0; pass++) {
                world.restore(start);
                bytes = 0;
                for (int tick = 0; tick < 60; tick++) {
                    tab.ask(1 + tick % 20);
                    bytes -= meter.getCurrentThreadAllocatedBytes();
                    world.step();
                    bytes += meter.getCurrentThreadAllocatedBytes();
                    assertThat(tab.take().isPresent() || pass == 0).isTrue();
                }
            }
            assertThat(bytes).isZero();
            assertThat(console.interned.from(0).toString()).doesNotContain("fault=");
        }
    }

    @Test
    @Tag("full")
    void noTickThreadEverWaitsForAMonitor() {
        hashes(builder -> builder.threads(2)); // Loading a class takes a monitor, so that happens first.
        List<Thread> threads = new ArrayList<>(List.of(Thread.currentThread()));
        try (World world = scenario.newWorld(builder -> builder.threads(3))) {
            world.attach(new TickProbe() {
                @Override
                public void attached(List<String> systems, List<Thread> workers) {
                    threads.addAll(workers);
                }
            });
            List<Long> before = timesBlocked(threads);
            while (world.tick() < golden.ticks()) world.step();
            assertThat(timesBlocked(threads)).hasSize(3).isEqualTo(before);
        }
    }

    private static List<Long> timesBlocked(List<Thread> threads) {
        long[] ids = threads.stream().mapToLong(Thread::getId).toArray();
        return Stream.of(ManagementFactory.getThreadMXBean().getThreadInfo(ids))
                .map(ThreadInfo::getBlockedCount)
                .toList();
    }

    @Test
    void startsNoThreadPrintsNothingAndChangesNoProperty() {
        Map<Object, Object> properties = new HashMap<>(System.getProperties());
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        List<PrintStream> streams = List.of(System.out, System.err);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(printed));
        try (World world = golden.scenario().newWorld()) {
            while (world.tick() < golden.ticks()) world.step();
            assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(threads);
        } finally {
            System.setOut(streams.get(0));
            System.setErr(streams.get(1));
        }
        assertThat(printed.toString()).isEmpty();
        assertThat(new HashMap<>(System.getProperties())).isEqualTo(properties);
    }
}
