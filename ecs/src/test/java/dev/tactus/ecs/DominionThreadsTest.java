package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Scheduler;
import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.host.RealTimeLoop;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldListener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class DominionThreadsTest {
    private final World world = DominionTest.counting().threads(2).build();
    private final WorldDominion dominion = world.dominion();
    private final List<String> ran = Collections.synchronizedList(new ArrayList<>());

    @AfterEach
    void close() {
        world.close();
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(30, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    @Test
    void systemsRunInOrderAfterTheWorldAndCanBeSuspended() {
        Scheduler scheduler = dominion.createScheduler();
        Entity entity = dominion.createEntity(new Count(0));
        Runnable first =
                scheduler.schedule(() -> ran.add("a" + entity.get(Count.class).value()));
        scheduler.schedule(() -> scheduler.forkAndJoin(() -> ran.add("b")));
        scheduler.tick();
        scheduler.suspend(first);
        scheduler.tick();
        scheduler.resume(first);
        scheduler.tick(TimeUnit.SECONDS.toNanos(2));
        assertThat(ran).containsExactly("a1", "b", "b", "a62", "b");
        assertThat(scheduler.deltaTime()).isEqualTo(2);
    }

    @Test
    void onlyTheOldestActiveSchedulerMovesTheWorld() {
        List<Scheduler> schedulers =
                List.of(dominion.createPassiveScheduler(), dominion.createScheduler(), dominion.createScheduler());
        schedulers.forEach(Scheduler::tick);
        assertThat(world.tick()).isEqualTo(1);
        assertThat(schedulers.get(1).shutDown()).isTrue();
        schedulers.get(2).tick();
        assertThat(world.tick()).isEqualTo(2);
    }

    @Test
    void parallelSystemsRunAtOnceAndTheirExceptionsReachTheCaller() {
        Scheduler scheduler = dominion.createScheduler();
        CountDownLatch both = new CountDownLatch(2);
        Function<String, Runnable> meet = name -> () -> {
            both.countDown();
            await(both);
            throw new IllegalStateException(name);
        };
        scheduler.parallelSchedule(meet.apply("first"), meet.apply("second"));
        assertThatThrownBy(scheduler::tick)
                .hasMessage("first")
                .hasSuppressedException(new IllegalStateException("second"));
    }

    @Test
    void atAFixedRateEachExceptionGoesToTheThreadsHandlerWhichCanEndTheTicks() {
        Scheduler scheduler = dominion.createScheduler();
        CountDownLatch done = new CountDownLatch(1);
        scheduler.schedule(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
                ran.add(failure.getMessage());
                if (ran.size() < 2) return;
                scheduler.shutDown();
                done.countDown();
            });
            throw new IllegalStateException("beat " + ran.size());
        });
        scheduler.tickAtFixedRate(200);
        await(done);
        assertThat(ran).containsExactly("beat 0", "beat 1");
    }

    @Test
    void aFixedRateOfSixtySimulatesExactlyOneSecondInSixtyBeats() {
        Scheduler scheduler = dominion.createScheduler();
        CountDownLatch done = new CountDownLatch(1);
        AtomicInteger beats = new AtomicInteger();
        scheduler.schedule(() -> {
            if (beats.incrementAndGet() < 60) return;
            scheduler.shutDown();
            done.countDown();
        });
        scheduler.tickAtFixedRate(60);
        await(done);
        assertThat(dominion.<List<Object>>withWorld(lent -> List.of(lent.tick(), lent.interpolation())))
                .containsExactly(30L, 0f);
    }

    @Test
    void manyThreadsChangeAndWalkTheWorldWhileItsOwnerSteps() {
        List<CompletableFuture<List<Entity>>> threads = IntStream.range(0, 4)
                .mapToObj(seed -> CompletableFuture.supplyAsync(() -> churn(seed), task -> new Thread(task).start()))
                .toList();
        while (!threads.stream().allMatch(CompletableFuture::isDone)) {
            world.step();
            world.hash();
            world.despawn(world.spawn(new Count(-1)));
        }
        List<Entity> alive =
                threads.stream().flatMap(thread -> thread.join().stream()).toList();
        assertThat(dominion.findAllEntities()).containsExactlyInAnyOrderElementsOf(alive);
        assertThat(Fixtures.entities(world, Query.with(Count.TYPE)))
                .containsExactlyInAnyOrderElementsOf(
                        alive.stream().map(dominion::handleOf).toList());
    }

    private List<Entity> churn(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Entity> mine = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            mine.add(dominion.createEntity(seed, "x").add(new Count(0)));
            if (random.nextInt(4) > 0) dominion.deleteEntity(mine.remove(random.nextInt(mine.size())));
            if (i % 10 > 0) continue;
            assertThat(dominion.findEntitiesWith(Integer.class, String.class).stream()
                            .filter(row -> row.comp1() == seed))
                    .hasSize(mine.size());
            assertThat(dominion.findEntitiesWith(Integer.class, Count.class).stream()
                            .filter(row -> row.comp1() == seed))
                    .hasSize(mine.size());
        }
        return mine;
    }

    @Test
    void aReaderNeverSeesAnotherEntitysRecordWhileTheOwnerMovesRows() {
        long[] handle = {world.spawn(new Count(7))};
        Entity watched = dominion.entityOf(handle[0]);
        CompletableFuture<Void> reader = CompletableFuture.runAsync(() -> {
            for (int i = 0; i < 100_000; i++) {
                assertThat(watched.get(Count.class).value()).isEqualTo(7);
            }
        });
        while (!reader.isDone()) {
            long other = world.spawn(new Count(-1));
            world.add(handle[0], Fixtures.Marked.TYPE);
            world.remove(handle[0], Fixtures.Marked.TYPE);
            world.despawn(other);
        }
        reader.join();
    }

    @Test
    void aRealTimeLoopGoesOnWhileOtherThreadsWriteAndListenersStream() {
        List<Entity> entities = IntStream.range(0, 3000)
                .mapToObj(i -> dominion.createEntity(new Count(0)))
                .toList();
        CountDownLatch ticks = new CountDownLatch(5);
        world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                if (dominion.findEntitiesWith(Count.class).parallelStream()
                                .filter(row -> row.entity().isEnabled())
                                .count()
                        == 3000) {
                    ticks.countDown();
                }
            }
        });
        AtomicBoolean failed = new AtomicBoolean();
        try (RealTimeLoop loop = RealTimeLoop.of(world).onFailure(failure -> failed.set(true))) {
            loop.start();
            assertThatThrownBy(() -> world.spawn(new Count(0))).hasMessageContaining("tactus-loop");
            while (ticks.getCount() > 0 && !failed.get()) dominion.set(entities.get(0), new Count(1));
        }
        assertThat(world.tick()).isGreaterThanOrEqualTo(5);
    }

    @Test
    void aSystemThatClosesItsDominionEndsTheTick() {
        Scheduler scheduler = dominion.createScheduler();
        scheduler.schedule(dominion::close);
        scheduler.schedule(() -> ran.add("late"));
        scheduler.tick();
        assertThat(ran).isEmpty();
    }

    @Test
    void aCallFromInsideATickIsRefusedOnEveryThreadInsteadOfHanging() {
        WorldDominion[] view = new WorldDominion[1];
        CountDownLatch both = new CountDownLatch(2);
        BiConsumer<Rows, Tick> sneak = (rows, tick) -> {
            both.countDown();
            await(both);
            assertThatThrownBy(() -> view[0].createEntity()).hasMessageContaining("during a tick");
            ran.add(Thread.currentThread().getName());
        };
        try (World other = Fixtures.builder()
                .threads(2)
                .system("sneak", Phase.MOVE, a -> a.reads(Count.TYPE), sneak)
                .build()) {
            view[0] = other.dominion();
            other.spawn(new Count(1));
            other.spawn(new Count(2));
            other.step();
        }
        assertThat(ran).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void theOwnerIsToldWhenItCallsAWorldThatIsLent() {
        CountDownLatch lent = new CountDownLatch(1);
        CountDownLatch tried = new CountDownLatch(1);
        world.step();
        CompletableFuture<Long> borrower = CompletableFuture.supplyAsync(() -> dominion.withWorld(borrowed -> {
            lent.countDown();
            await(tried);
            return borrowed.tick();
        }));
        await(lent);
        assertThatThrownBy(() -> world.isAlive(1)).hasMessageContaining("dominion.withWorld");
        tried.countDown();
        assertThat(borrower.join()).isEqualTo(world.dominion().<Long>withWorld(World::tick));
    }
}
