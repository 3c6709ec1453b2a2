package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Ping;
import dev.tactus.ecs.Fixtures.Tally;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.debug.Difference;
import dev.tactus.ecs.debug.Explanation;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.WorldListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class RecordingTest {
    private static final Reason COUNTED = Reason.of("test.counted", "{} counted to {} as {}");

    @TempDir
    Path folder;

    private static WorldBuilder builder() {
        return Ecosystem.builder(5).checked(false).input(Ping.TYPE);
    }

    /** A world whose system "nudge" adds 1 to one entity's heat in one tick. */
    private static World nudged(long when, long whom) {
        return Ecosystem.populate(builder().system("nudge", Phase.MOVE, access -> access.writes(Heat.TYPE), tick -> {
            if (tick.number() == when) {
                tick.set(whom, Heat.DEGREES, tick.get(whom, Heat.DEGREES) + 1);
            }
        }));
    }

    private Recording record(String name, World world, int ticks, Consumer<World> host) throws IOException {
        Path file = folder.resolve(name);
        try (world) {
            world.record(file, Map.of("note", new byte[] {1, 2}));
            for (int i = 0; i < ticks; i++) {
                world.step();
                host.accept(world);
            }
        }
        return Recording.open(file);
    }

    private static List<Long> replayHashes(Recording recording, World world) {
        List<Long> hashes = new ArrayList<>();
        try (world;
                Replay replay = recording.replayIn(world)) {
            while (replay.step()) {
                hashes.add(world.hash());
            }
            assertThat(replay.difference()).isEmpty();
        }
        return hashes;
    }

    private static long survivorAt(int tick) {
        World world = Ecosystem.populate(builder());
        while (world.tick() <= tick) {
            world.step();
        }
        return Fixtures.entities(world, Query.with(Heat.TYPE)).get(7);
    }

    private static void meddle(World world, Random random, Snapshot snapshot) {
        long anyone = Fixtures.entities(world, Query.with(Count.TYPE)).stream()
                .findFirst()
                .orElseGet(() -> world.spawn(Ecosystem.CELL));
        switch (random.nextInt(12)) {
            case 0 -> world.spawn(Ecosystem.CELL);
            case 1 -> world.despawn(anyone);
            case 2 -> world.offer(new Ping(anyone, random.nextInt()));
            case 3 -> world.find(anyone).write(Count.VALUE)[0] = random.nextInt();
            case 4 -> world.write(Tally.KEY).sum++;
            case 5 -> world.set(anyone, Item.LIST, List.of(new Item(1, Float.NaN), new Item(2, 3), new Item(4, 5)));
            case 6 -> world.dominion().createEntity(new Count(3), "a sprite");
            case 7 -> world.save(snapshot);
            case 8 -> world.restore(snapshot);
            default -> {}
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whateverAHostDoesComesBackInAWorldOfOtherThreads(long seed) throws IOException {
        Random random = new Random(seed);
        World world = Ecosystem.populate(builder().threads(3));
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        world.listen(new WorldListener() {
            @Override
            public void spawned(long entity) {
                if (entity % 50 == 0 && world.isAlive(entity)) {
                    world.set(entity, new Count(-1));
                }
            }
        });
        List<Long> hashes = new ArrayList<>();
        Recording recording = record("r", world, 400, host -> {
            meddle(host, random, snapshot);
            hashes.add(host.hash());
        });
        assertThat(recording.attachments().get("note")).containsExactly(1, 2);
        assertThat(replayHashes(recording, builder().checked(true).build())).isEqualTo(hashes);
    }

    @Test
    void aSmallChangeToALargeWorldTakesLittleRoom() throws IOException {
        List<Long> sizes = new ArrayList<>();
        for (int ticks : new int[] {0, 100}) {
            World world = Fixtures.builder().checked(false).build();
            Random random = new Random(1);
            for (int i = 0; i < 20_000; i++) {
                world.spawn(new Count(random.nextInt()), new Heat(random.nextFloat(), random.nextDouble(), true));
            }
            record("r", world, ticks, host -> host.spawn(new Count(1), new Heat(1, 2, false)));
            sizes.add(Files.size(folder.resolve("r")));
        }
        assertThat(sizes.get(0)).isGreaterThan(500_000);
        assertThat(sizes.get(1) - sizes.get(0)).isLessThan(100 * 500);
    }

    @Test
    void seekingGoesBothWaysAndLandsOnTheSameStates() throws IOException {
        List<Long> hashes = new ArrayList<>();
        Recording recording = record("r", Ecosystem.populate(builder()), 700, host -> {
            if (host.tick() % 100 == 0) {
                host.spawn(Ecosystem.CELL);
            }
            hashes.add(host.hash());
        });
        AtomicInteger ticksRun = new AtomicInteger();
        try (World world = builder()
                        .afterEachTick(own -> ticksRun::incrementAndGet)
                        .build();
                Replay replay = recording.replayIn(world)) {
            for (int tick : new int[] {650, 1, 300, 299, 600, 700, 9999}) {
                replay.seek(tick);
                assertThat(world.hash()).isEqualTo(hashes.get(Math.min(tick, 700) - 1));
            }
            assertThat(ticksRun).hasValue(50 + 1 + 299);
            assertThat(replay.isCutShort()).isFalse();
        }
    }

    @Test
    void aFileThatIsCutAnywhereReplaysAsFarAsItGoesAndOneThatIsChangedNeverPasses() throws IOException {
        List<Long> hashes = new ArrayList<>();
        record("r", Ecosystem.populate(builder()), 60, host -> hashes.add(host.hash()));
        byte[] whole = Files.readAllBytes(folder.resolve("r"));
        Set<Integer> lengths = new HashSet<>();
        for (int at = 0; at < whole.length - 8; at += 53) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x10;
            for (byte[] bytes : List.of(Arrays.copyOf(whole, at), changed)) {
                Path file = Files.write(folder.resolve("bad"), bytes);
                try (World world = builder().build();
                        Replay replay = Recording.open(file).replayIn(world)) {
                    while (replay.step()) {
                        assertThat(world.hash()).isEqualTo(hashes.get((int) world.tick() - 1));
                    }
                    assertThat(replay.isCutShort() || (bytes == changed && world.tick() == 60))
                            .isTrue();
                    lengths.add((int) world.tick());
                } catch (SnapshotException refused) {
                    assertThat(refused)
                            .hasMessageMatching(".*bad: .*(not a Tactus|version|" + (bytes == changed ? "damaged|" : "")
                                    + "before its first tick).*");
                }
            }
        }
        assertThat(lengths).hasSizeGreaterThan(20);
    }

    @Test
    void aReplayNamesTheTickAndSystemAtWhichItLeavesTheRecording() throws IOException {
        long victim = survivorAt(12);
        Recording recording = record("r", nudged(12, victim), 20, host -> {});
        try (Replay replay = recording.replayIn(nudged(-1, victim))) {
            replay.seek(19);
            assertThat(replay.difference())
                    .hasValueSatisfying(
                            found -> assertThat(found).hasToString("The runs part in tick 12, in system \"nudge\"."));
            assertThat(replay.step()).isFalse();
        }
    }

    @Test
    void twoRecordingsPartAtTheVeryTickSystemEntityAndField() throws IOException {
        long victim = survivorAt(310);
        Recording plain = record("a", nudged(-1, victim), 320, host -> {});
        Recording other = record("b", nudged(310, victim), 320, host -> {});
        Difference found =
                plain.compare(nudged(-1, victim), other, nudged(310, victim)).orElseThrow();
        assertThat(List.of(found.tick(), found.cause(), found.system(), found.entity(), found.field(), found.seenAt()))
                .containsExactly(310L, Difference.Cause.SYSTEM, "nudge", victim, "test.heat.degrees", 310L);
        assertThat(Float.parseFloat(found.second())).isEqualTo(Float.parseFloat(found.first()) + 1);

        // Neither without worlds, nor in one that cannot repeat the run, is the tick or system lost.
        for (Optional<Difference> rough :
                List.of(plain.compare(other), plain.compare(nudged(-1, victim), other, nudged(-1, victim)))) {
            assertThat(rough.orElseThrow().toString())
                    .startsWith("The runs part in tick 310, in system \"nudge\".\nBy tick 320, they differ in ");
        }
        assertThat(plain.compare(record("c", Ecosystem.populate(builder().threads(4)), 320, host -> {})))
                .isEmpty();
    }

    @Test
    void inputsHostsCommandsSeedsAndEndsAreToldApart() throws IOException {
        Recording plain = record("a", Ecosystem.populate(builder()), 9, host -> {});
        long victim = survivorAt(4);
        Map<String, Recording> expected = Map.of(
                "in tick 4, in system \"listen\". That tick's inputs differ.\nThey differ in the state of a resource.",
                record(
                        "b",
                        Ecosystem.populate(builder()),
                        9,
                        host -> assertThat(host.tick() != 4 || host.offer(new Ping(0, 1)))
                                .isTrue()),
                "before tick 5, where a host changed the world.\nThey differ in prefab of entity "
                        + Entities.describe(victim) + ": cell against absent.",
                record("c", Ecosystem.populate(builder()), 9, host -> {
                    if (host.tick() == 5) {
                        host.despawn(victim);
                    }
                }),
                "from the start, at tick 0.\nThey differ in seed: 5 against 6.",
                record("d", Ecosystem.populate(builder().seed(6)), 9, host -> {}),
                "up to tick 7, where the second ends.",
                record("e", Ecosystem.populate(builder()), 7, host -> {}));
        expected.forEach((text, other) -> assertThat(
                        plain.compare(builder().build(), other, builder().build())
                                .orElseThrow()
                                .toString())
                .endsWith(text));

        Supplier<WorldBuilder> reaping = () -> builder().system("reap", Phase.REACT, Access::despawns, tick -> {
            if (tick.number() == 4) {
                tick.commands().despawn(victim);
            }
        });
        assertThat(plain.compare(
                                builder().build(),
                                record("f", Ecosystem.populate(reaping.get()), 9, host -> {}),
                                reaping.get().build())
                        .orElseThrow()
                        .toString())
                .contains("in tick 4, in system \"reap\"", "entity " + Entities.describe(victim));
    }

    @Test
    void aTickThatFailsFailsAgainUnlessTheHostRecovered() throws IOException {
        Supplier<WorldBuilder> touchy =
                () -> builder().system("touchy", Phase.INPUT, access -> access.reads(Ping.TYPE), tick -> {
                    if (Fixtures.pings(tick).contains(-13)) {
                        throw new IllegalStateException("unlucky");
                    }
                });
        Snapshot start = new Snapshot();
        try (World world = Ecosystem.populate(touchy.get())) {
            world.save(start);
            world.record(folder.resolve("r"), Map.of());
            for (int ticks : new int[] {3, 5}) {
                world.restore(start);
                while (world.tick() < ticks) {
                    world.step();
                }
                world.offer(new Ping(0, -13));
                assertThatThrownBy(world::step).isInstanceOf(SystemException.class);
            }
        }
        Recording recording = Recording.open(folder.resolve("r"));
        assertThatThrownBy(() -> replayHashes(recording, touchy.get().build()))
                .hasMessageContaining("failed at tick 5");
        assertThat(recording
                        .compare(record("calm", Ecosystem.populate(touchy.get()), 9, host -> {}))
                        .orElseThrow()
                        .toString())
                .startsWith("The runs part in tick 3, in system \"touchy\"");
    }

    private static World explaining(int threads) {
        return Ecosystem.populate(builder()
                .threads(threads)
                .checked(threads > 1)
                .system("tell", Phase.REACT, access -> access.reads(Count.TYPE), (rows, tick) -> {
                    for (int row = rows.from(); row < rows.to(); row++) {
                        long entity = rows.entities()[row];
                        tick.explain(entity, COUNTED)
                                .entity(entity)
                                .number(tick.number() / 3.0)
                                .symbol(Ecosystem.CELL.name().id());
                    }
                }));
    }

    @Test
    void reasonsAreTheLatestInOneOrderForAnyThreadsAndChangeNothing() {
        try (World silent = explaining(1);
                World serial = explaining(1);
                World split = explaining(3)) {
            ReasonLog all = serial.keepReasons(100_000);
            ReasonLog few = split.keepReasons(150);
            for (int tick = 0; tick < 5; tick++) {
                List.of(silent, serial, split).forEach(World::step);
            }
            assertThat(serial.hash()).isEqualTo(silent.hash());
            assertThat(few.all())
                    .isEqualTo(
                            all.all().subList(all.all().size() - 150, all.all().size()));
            long last = few.all().get(149).entity();
            assertThat(few.about(last))
                    .containsExactly(new Explanation(
                            4, last, "tell", "test.counted", Entities.describe(last) + " counted to 1.33 as cell"));

            Snapshot snapshot = new Snapshot();
            serial.save(snapshot);
            serial.restore(snapshot);
            all.close();
            serial.step();
            assertThat(all.all()).isEmpty();
        }
    }

    @Test
    void anExceptionThatTheRecordingLacksIsADifference() throws IOException {
        Recording calm = record("r", nudged(-1, 0), 5, host -> {});
        try (World world = nudged(3, 1L << 40);
                Replay replay = calm.replayIn(world)) {
            assertThatThrownBy(() -> replay.seek(4)).isInstanceOf(SystemException.class);
            assertThat(replay.difference().orElseThrow()).hasToString("The runs part in tick 3, in system \"nudge\".");
        }
    }

    @Test
    void recordingsThatShareNoTickCannotBeCompared() throws IOException {
        World later = nudged(-1, 0);
        while (later.tick() < 9) {
            later.step();
        }
        Recording late = record("late", later, 2, host -> {});
        Recording early = record("early", nudged(-1, 0), 2, host -> {});
        assertThatThrownBy(() -> early.compare(late)).hasMessageContaining("share no tick");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPipeGetsTheWholeRecording() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process reader =
                new ProcessBuilder("cp", pipe.toString(), folder.resolve("copy").toString()).start();
        try (World world = nudged(-1, 0)) {
            world.record(pipe, Map.of());
            world.step();
        }
        assertThat(reader.waitFor()).isZero();
        assertThat(replayHashes(Recording.open(folder.resolve("copy")), nudged(-1, 0)))
                .hasSize(1);
    }
}
