package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static dev.tactus.ecs.Fixtures.entities;
import static dev.tactus.ecs.Fixtures.rows;
import static dev.tactus.ecs.Fixtures.serial;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.Fixtures.Tally;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.TickProbe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulerTest {
    private final List<String> ran = Collections.synchronizedList(new ArrayList<>());

    private SerialSystem noting(String name, Consumer<Access> declaration) {
        return serial(declaration, tick -> ran.add(name));
    }

    @Test
    void systemsRunByPhaseThenConstraintThenRegistration() {
        World world = builder()
                .system("react", Phase.REACT, noting("react", access -> {}))
                .system("a", Phase.MOVE, noting("a", access -> access.after("c")))
                .system("b", Phase.MOVE, noting("b", access -> {}))
                .system("c", Phase.MOVE, noting("c", access -> {}))
                .system("d", Phase.MOVE, noting("d", access -> access.before("c")))
                .system("input", Phase.INPUT, noting("input", access -> access.before("a")))
                .build();
        world.step();
        assertThat(ran).containsExactly("input", "b", "d", "c", "a", "react");
        assertThat(world.schedule().lines().map(line -> line.split(" +")[1])).isEqualTo(ran);
    }

    @Test
    void impossibleOrdersNameTheSystems() {
        assertThatThrownBy(() -> builder()
                        .system("bystander", Phase.MOVE, noting("", access -> access.after("a")))
                        .system("a", Phase.MOVE, noting("", access -> access.after("b")))
                        .system("b", Phase.MOVE, noting("", access -> access.after("a")))
                        .build())
                .hasMessageContaining("each other: a after b after a;");
        assertThatThrownBy(() -> builder()
                        .system("a", Phase.MOVE, noting("", access -> access.after("typo")))
                        .build())
                .hasMessageContainingAll("\"a\"", "\"typo\"");
        assertThatThrownBy(() -> builder()
                        .system("a", Phase.MOVE, noting("", access -> access.before("b")))
                        .system("b", Phase.INPUT, noting("", access -> {}))
                        .build())
                .hasMessageContaining("against the order of phases");
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, true", "2, false", "3, false", "5, false", "5, true"})
    @Timeout(60)
    void everyThreadCountGivesTheSerialResultAtEveryTick(int threads, boolean checked) {
        for (long seed = 1; seed <= 4; seed++) {
            try (World serial = Ecosystem.populate(Ecosystem.builder(seed).checked(false));
                    World other = Ecosystem.populate(
                            Ecosystem.builder(seed).checked(checked).threads(threads))) {
                for (int tick = 0; tick < 80; tick++) {
                    serial.step();
                    other.step();
                    assertThat(other.hash()).as("seed %d, tick %d", seed, tick).isEqualTo(serial.hash());
                }
                assertThat(serial.read(Tally.KEY).sum).isNotZero();
            }
        }
    }

    @Test
    @Timeout(60)
    void systemsThatDoNotConflictRunAtTheSameTime() {
        CountDownLatch both = new CountDownLatch(2);
        BiConsumer<Rows, Tick> meet = (rows, tick) -> {
            both.countDown();
            while (both.getCount() > 0 && !Thread.currentThread().isInterrupted()) Thread.yield();
            ran.add(Thread.currentThread().getName());
        };
        try (World world = builder()
                .checked(false)
                .threads(2)
                .system(
                        "a",
                        Phase.MOVE,
                        rows(access -> access.writes(Count.TYPE).grain(1), meet))
                .system("b", Phase.MOVE, rows(access -> access.writes(Heat.TYPE).grain(1), meet))
                .build()) {
            world.spawn(new Count(0), Heat.TYPE.defaults());
            world.step();
        }
        assertThat(ran).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aRowSystemSeesRequiredAndOptionalComponentsButNoExcludedOnes() {
        BiConsumer<Rows, Tick> body = (rows, tick) -> {
            for (int row = rows.from(); row < rows.to(); row++) {
                rows.write(Count.VALUE)[row] += rows.has(Heat.TYPE) ? (int) rows.read(Heat.DEGREES)[row] : 1;
            }
        };
        World world = builder()
                .system(
                        "add",
                        Phase.MOVE,
                        rows(a -> a.writes(Count.TYPE).optional(Heat.TYPE).without(Marked.TYPE), body))
                .build();
        List<Long> entities = List.of(
                world.spawn(new Count(0)),
                world.spawn(new Count(0), Heat.TYPE.defaults()),
                world.spawn(new Count(0), new Marked()));
        world.spawn(Heat.TYPE.defaults());
        world.step();
        assertThat(entities.stream().map(entity -> world.get(entity, Count.VALUE)))
                .containsExactly(1, 20, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void anExceptionReachesTheCallerWithTheSystemAndTickAndARestoreMendsTheWorld(int threads) {
        BiConsumer<Rows, Tick> failing = (rows, tick) -> {
            if (tick.number() == 2) throw new ArithmeticException("row " + rows.from());
        };
        try (World world = builder()
                .threads(threads)
                .system("fragile", Phase.MOVE, rows(a -> a.reads(Count.TYPE), failing))
                .build()) {
            for (int i = 0; i < 100; i++) world.spawn(new Count(i));
            Snapshot start = new Snapshot();
            world.save(start);
            world.step();
            world.step();
            assertThatThrownBy(world::step)
                    .isInstanceOf(SystemException.class)
                    .hasMessageContainingAll("\"fragile\"", "tick 2")
                    .hasRootCauseMessage("row 0");
            assertThatThrownBy(world::step).hasMessageContaining("restore a snapshot");
            world.restore(start);
            world.step();
            assertThat(world.tick()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void ofTwoSystemsThatThrowTheEarlierIsNamedEvenIfTheLaterRanFirst(int threads) {
        Consumer<Tick> fail = tick -> {
            throw new IllegalStateException();
        };
        try (World world = builder()
                .checked(false)
                .threads(threads)
                .system("a", Phase.MOVE, a -> a.writes(Count.TYPE), tick -> {})
                .system("b", Phase.MOVE, a -> a.writes(Count.TYPE), fail)
                .system("c", Phase.MOVE, a -> a.writes(Heat.TYPE), fail)
                .build()) {
            assertThatThrownBy(world::step).hasMessageStartingWith("System \"b\"");
        }
    }

    @Test
    void sixtyHertzIsSixtyTicksASecondHoweverTimeIsCutUp() {
        World world = builder().ticksPerSecond(60).build();
        SplittableRandom random = new SplittableRandom(1);
        long hour = TimeUnit.HOURS.toNanos(1);
        for (long left = hour - 1; left > 0; ) {
            long frame = Math.min(left, random.nextLong(50_000_000));
            world.advance(frame);
            left -= frame;
        }
        assertThat(world.tick()).isEqualTo(60 * 3600 - 1);
        assertThat(world.interpolation()).isLessThan(1).isGreaterThan(0.999f);
        assertThat(world.advance(1)).isEqualTo(1);
        assertThat(world.interpolation()).isZero();
    }

    @Test
    void catchingUpIsCappedAndTheFractionSurvives() {
        World world = builder().ticksPerSecond(10).maxCatchUp(3).build();
        assertThat(world.advance(1_025_000_000)).isEqualTo(3);
        assertThat(world.droppedTicks()).isEqualTo(7);
        assertThat(world.interpolation()).isEqualTo(0.25f);
        assertThat(world.advance(0)).isZero();
        assertThat(world.advance(Long.MAX_VALUE)).isEqualTo(3);
    }

    @Test
    void threadsExistOnlyWhenAskedForAndEndWithTheWorld() {
        List<Thread> workers = new ArrayList<>();
        TickProbe probe = new TickProbe() {
            @Override
            public void attached(List<String> systems, List<Thread> threads) {
                workers.addAll(threads);
            }
        };
        builder().build().attach(probe);
        assertThat(workers).isEmpty();
        World world = builder().threads(3).build();
        world.attach(probe);
        assertThat(workers).hasSize(2).allMatch(Thread::isAlive);
        world.close();
        world.close();
        assertThat(workers).noneMatch(Thread::isAlive);
        assertThatThrownBy(world::step).hasMessageContaining("closed");
    }
}
