package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dominion.ecs.api.Dominion;
import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.Fixtures.Owner;
import dev.tactus.ecs.Fixtures.Ping;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.host.DominionMirror;
import dev.tactus.ecs.host.Interpolator;
import dev.tactus.ecs.host.RealTimeLoop;
import dev.tactus.ecs.host.SharedFrame;
import dev.tactus.ecs.host.SharedView;
import dev.tactus.ecs.host.TwinLink;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.WorldListener;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class HostTest {
    private static final long TICK = TimeUnit.MILLISECONDS.toNanos(100);

    /** Ten ticks a second, in which each count rises by 1, each heat by 10, and a ping is sent. */
    private static WorldBuilder warming() {
        return DominionTest.counting()
                .ticksPerSecond(10)
                .system("warm", Phase.POSE, a -> a.writes(Heat.TYPE), (rows, tick) -> {
                    for (int row = rows.from(); row < rows.to(); row++) rows.write(Heat.DEGREES)[row] += 10;
                })
                .system(
                        "ping",
                        Phase.REACT,
                        a -> a.emits(Ping.TYPE),
                        tick -> tick.commands().emit(Ping.TYPE).set(Ping.VALUE, (int) tick.number()));
    }

    @Test
    void aListenerCanKeepAnExactCopyOfWhoHasWhatThroughTicksAndRestores() {
        World world = Ecosystem.builder(3).build();
        Map<Long, Boolean> marked = new HashMap<>();
        world.listen(new WorldListener() {
            @Override
            public void spawned(long entity) {
                assertThat(marked.put(entity, world.has(entity, Marked.TYPE))).isNull();
            }

            @Override
            public void despawned(long entity) {
                assertThat(marked.remove(entity)).isNotNull();
            }

            @Override
            public void added(long entity, ComponentType<?> type) {
                if (type == Marked.TYPE) assertThat(marked.put(entity, true)).isFalse();
            }

            @Override
            public void removed(long entity, ComponentType<?> type) {
                if (type == Marked.TYPE) assertThat(marked.put(entity, false)).isTrue();
            }
        });
        List<Snapshot> snapshots = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 100; round++) {
            for (int i = random.nextInt(20); i > 0; i--) world.spawn(Ecosystem.CELL);
            snapshots.add(new Snapshot());
            world.save(snapshots.get(round));
            if (round % 7 == 6) world.restore(snapshots.get(random.nextInt(round)));
            else world.step();
            assertThat(marked)
                    .isEqualTo(Fixtures.entities(world, Query.with()).stream()
                            .collect(Collectors.toMap(e -> e, e -> world.has(e, Marked.TYPE))));
        }
    }

    @Test
    void whatAListenerChangesIsToldInOrderAndAClosedOneHearsNoMore() {
        World world = builder().implies(Owner.TYPE, Item.LIST).build();
        List<String> heard = new ArrayList<>();
        Subscription subscription = world.listen(new WorldListener() {
            @Override
            public void spawned(long entity) {
                world.add(entity, Owner.TYPE);
                heard.add("spawned");
            }

            @Override
            public void added(long entity, ComponentType<?> type) {
                heard.add("added " + type);
            }
        });
        world.spawn(new Count(1));
        subscription.close();
        world.spawn(new Count(2));
        assertThat(heard).containsExactly("spawned", "added Item", "added Owner");
    }

    @Test
    void noEventIsMissedWhenOneAdvanceRunsSeveralTicks() {
        World world = warming().build();
        List<Integer> values = new ArrayList<>();
        world.onEvent(Ping.TYPE, ping -> values.add(ping.value()));
        world.advance(3 * TICK);
        world.advance(TICK / 2);
        world.step();
        assertThat(values).containsExactly(0, 1, 2, 3);
    }

    @Test
    void aListenerThatThrowsOrTriesToMoveTimeCostsTheOthersNoEvent() {
        World world = warming().build();
        Snapshot start = new Snapshot();
        world.save(start);
        List<Runnable> mischief = List.of(world::step, () -> world.restore(start), () -> world.advance(TICK));
        List<Integer> values = new ArrayList<>();
        world.onEvent(Ping.TYPE, ping -> mischief.get(ping.value()).run());
        world.onEvent(Ping.TYPE, ping -> values.add(ping.value()));
        for (int tick = 0; tick < 3; tick++) {
            assertThatThrownBy(world::step).hasMessageContaining("A listener cannot step or restore");
        }
        assertThat(values).containsExactly(0, 1, 2);
        assertThatThrownBy(() -> builder().input(Ping.TYPE).build().onEvent(Ping.TYPE, ping -> {}))
                .hasMessageContaining("No system of this world emits Ping");
    }

    @Test
    void scriptedInputsComeAtTheirTickFirstAndAgainAfterARollback() {
        List<String> seen = new ArrayList<>();
        World world = builder()
                .input(Ping.TYPE)
                .inputAt(2, new Ping(0, 20))
                .inputAt(1, new Ping(0, 10))
                .inputAt(2, new Ping(0, 21))
                .system(
                        "read",
                        Phase.INPUT,
                        a -> a.reads(Ping.TYPE),
                        tick -> seen.add(tick.number() + ":" + Fixtures.pings(tick)))
                .build();
        Snapshot snapshot = new Snapshot();
        world.step();
        world.step();
        world.save(snapshot);
        world.offer(new Ping(0, 99));
        world.step();
        world.restore(snapshot);
        world.step();
        assertThat(seen).containsExactly("0:[]", "1:[10]", "2:[20, 21, 99]", "2:[20, 21]");
    }

    @Test
    void interpolationRunsBetweenTheLastTwoTicksAndNeverFromAnotherEntity() {
        World world = warming().build();
        Interpolator drawn = Interpolator.of(world, Heat.TYPE);
        long entity = world.spawn(new Heat(0, 0, false));
        world.advance(2 * TICK + TICK / 4);
        assertThat(drawn.get(entity, Heat.DEGREES)).isEqualTo(12.5f);
        drawn.snap(entity);
        assertThat(drawn.get(entity, Heat.DEGREES)).isEqualTo(20);
        world.advance(TICK);
        world.despawn(entity);
        assertThat(drawn.get(world.spawn(new Heat(500, 0, false)), Heat.DEGREES))
                .isEqualTo(500);
    }

    @Test
    void anotherThreadSeesWholeTicksOnlyAndAStalledReaderHoldsNothingUp() {
        World world = warming().build();
        for (int i = 0; i < 500; i++) world.spawn(new Count(0), new Heat(0, 0, false));
        for (int i = 0; i < 500; i++) world.spawn(new Count(0), new Heat(0, 0, false), new Marked());
        SharedFrame stalled = SharedView.of(world, Count.TYPE).latest();
        SharedView view = SharedView.of(world, Count.TYPE, Heat.TYPE);
        CompletableFuture<Void> reader = CompletableFuture.runAsync(() -> {
            for (long last = 0, seen = 0; seen < 200; ) {
                SharedFrame frame = view.latest();
                assertThat(frame.tick()).isGreaterThanOrEqualTo(last);
                assertThat(IntStream.range(0, frame.size())
                                .filter(i -> frame.read(Count.VALUE)[i] == frame.tick()
                                        && frame.read(Heat.DEGREES)[i] == 10 * frame.tick())
                                .count())
                        .isEqualTo(1000);
                seen += frame.tick() > last ? 1 : 0;
                last = frame.tick();
            }
        });
        while (!reader.isDone()) {
            world.step();
            Thread.yield();
        }
        reader.join();
        assertThat(List.of(stalled.tick(), stalled.read(Count.VALUE)[999])).containsExactly(0L, 0);
    }

    @Test
    void theLoopReportsSlowAndDroppedTicksByItsClock() {
        AtomicLong now = new AtomicLong();
        World world = warming()
                .maxCatchUp(2)
                .system("slow", Phase.MOVE, a -> {}, tick -> now.addAndGet(tick.number() == 1 ? 5 * TICK : TICK / 10))
                .build();
        List<String> overruns = new ArrayList<>();
        RealTimeLoop loop = RealTimeLoop.of(world)
                .clock(now::get)
                .onOverrun((tick, nanos, dropped) -> overruns.add(tick + " " + nanos / 1_000_000 + " ms " + dropped));
        while (world.tick() < 8) {
            if (loop.doWork() == 0) now.addAndGet(TICK / 10);
        }
        assertThat(overruns).containsExactly("1 500 ms 0", "3 20 ms 3");
        assertThat(loop.overruns()).isEqualTo(2);
    }

    @Test
    void aLoopThatIsBehindStopsAtTheTickThatStoppedIt() {
        AtomicLong now = new AtomicLong();
        World world = warming().build();
        RealTimeLoop loop = RealTimeLoop.of(world).clock(() -> now.getAndAdd(5 * TICK));
        world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                if (world.tick() == 2) loop.stop();
            }
        });
        assertThat(List.of(loop.doWork(), loop.doWork())).containsExactly(0, 2);
        assertThat(world.tick()).isEqualTo(2);
        assertThat(world.advance(0)).as("ticks that are owed").isZero();
    }

    @Test
    void theLoopTakesTheWorldGivesItBackAndPassesOnAFailure() throws InterruptedException {
        World world = warming()
                .ticksPerSecond(1000)
                .input(Ping.TYPE)
                .system(
                        "picky",
                        Phase.INPUT,
                        a -> a.reads(Ping.TYPE),
                        tick -> assertThat(Fixtures.pings(tick)).doesNotContain(-1))
                .build();
        CountDownLatch ticks = new CountDownLatch(5);
        world.onEvent(Ping.TYPE, ping -> ticks.countDown());
        RealTimeLoop first = RealTimeLoop.of(world).start();
        ticks.await();
        assertThatThrownBy(world::tick).isInstanceOf(IllegalStateException.class);
        first.close();
        assertThat(world.tick()).isGreaterThanOrEqualTo(5);
        List<Throwable> failures = new ArrayList<>();
        RealTimeLoop second = RealTimeLoop.of(world).onFailure(failures::add).start();
        world.offer(new Ping(0, -1));
        assertThatThrownBy(second::await)
                .isInstanceOf(SystemException.class)
                .hasMessageContaining("\"picky\"")
                .isIn(failures);
    }

    @Test
    void aMirrorKeepsATwinForEachEntityWhoseLinkReadsLiveValuesOnAnyThread() {
        System.setProperty("dominion.show-banner", "false");
        Dominion game = Dominion.create();
        System.clearProperty("dominion.show-banner");
        World world = Ecosystem.populate(Ecosystem.builder(5));
        DominionMirror mirror =
                DominionMirror.attach(world, game, (link, twin) -> twin.add("sprite of " + link.prefab()));
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        for (int tick = 0; tick < 12; tick++) {
            if (tick == 6) world.restore(snapshot);
            else CompletableFuture.runAsync(mirror::step).join();
            Map<Long, Count> seen = CompletableFuture.supplyAsync(() ->
                            game.findCompositionsWith(TwinLink.class, String.class).stream()
                                    .collect(Collectors.toMap(
                                            row -> row.comp1().handle(),
                                            row -> row.comp1().get(Count.TYPE))))
                    .join();
            assertThat(seen)
                    .isEqualTo(Fixtures.entities(world, Query.with()).stream()
                            .collect(Collectors.toMap(e -> e, e -> world.get(e, Count.TYPE))));
        }
        assertThat(mirror.twinOf(Fixtures.entities(world, Query.with()).get(0))
                        .orElseThrow()
                        .get(String.class))
                .isEqualTo("sprite of cell");
        mirror.close();
        assertThat(game.findCompositionsWith(TwinLink.class)).isEmpty();
        game.close();
    }

    @Test
    void aStepAfterEachTickIsMadeForAWorldThatCanBeAsked() {
        List<Long> seeds = new ArrayList<>();
        World.builder()
                .seed(7)
                .afterEachTick(made -> {
                    long seed = made.seed();
                    return () -> seeds.add(seed);
                })
                .build()
                .step();
        assertThat(seeds).containsExactly(7L);
    }
}
