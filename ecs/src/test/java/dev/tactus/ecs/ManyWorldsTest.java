package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dominion.ecs.api.Scheduler;
import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Ping;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ManyWorldsTest {
    @Test
    @Tag("full")
    void fiveThousandWorldsLeaveNoThreadAndNoMemoryBehind() throws InterruptedException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        List<WeakReference<Object>> remains = new ArrayList<>();
        for (int i = 0; i < 5000; i++) useAndClose(i, remains);
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (before.contains(thread)) continue;
            thread.join(10_000); // A pool reports its end a moment before its last thread's.
            assertThat(thread.isAlive()).as(thread.getName()).isFalse();
        }
        for (int attempt = 0; attempt < 10 && remains.stream().anyMatch(remain -> remain.get() != null); attempt++) {
            System.gc();
        }
        assertThat(remains).hasSize(15_000).allMatch(remain -> remain.get() == null);
    }

    private static void useAndClose(int number, List<WeakReference<Object>> remains) {
        try (World world =
                DominionTest.counting().input(Ping.TYPE).threads(1 + number % 2).build()) {
            Object sprite = new Object();
            long entity = world.dominion().handleOf(world.dominion().createEntity(new Count(0), sprite));
            world.offer(new Ping(entity, 1));
            Scheduler scheduler = world.dominion().createScheduler();
            if (number % 10 == 0) scheduler.parallelSchedule(sprite::hashCode, sprite::toString);
            scheduler.tick();
            assertThat(world.get(entity, Count.VALUE)).isEqualTo(1);
            Stream.of(world, sprite, world.find(entity).read(Count.VALUE))
                    .forEach(part -> remains.add(new WeakReference<>(part)));
            if (number % 100 == 0) scheduler.tickAtFixedRate(1000);
        }
    }

    @Test
    void anEmptyWorldTakesUnderTwoHundredKilobytes() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        World.builder().build().dominion(); // Loads the classes.
        long before = threads.getCurrentThreadAllocatedBytes();
        World world = World.builder().build();
        world.dominion();
        world.step();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("all that it ever allocated")
                .isLessThan(200_000);
    }

    @Test
    void worldsOnDifferentThreadsDoNotAffectEachOther() {
        List<CompletableFuture<Result>> together = LongStream.range(0, 8)
                .mapToObj(seed -> CompletableFuture.supplyAsync(() -> run(seed), task -> new Thread(task).start()))
                .toList();
        assertThat(together.stream().map(CompletableFuture::join).toList())
                .isEqualTo(LongStream.range(0, 8).mapToObj(ManyWorldsTest::run).toList())
                .extracting(Result::tally)
                .as("the seeds give different runs, so a mix-up would show")
                .doesNotHaveDuplicates();
    }

    private record Result(long hash, long tally) {}

    private static Result run(long seed) {
        try (World world = Ecosystem.populate(Ecosystem.builder(seed))) {
            for (int tick = 0; tick < 200; tick++) world.step();
            return new Result(world.hash(), world.read(Fixtures.Tally.KEY).sum);
        }
    }
}
