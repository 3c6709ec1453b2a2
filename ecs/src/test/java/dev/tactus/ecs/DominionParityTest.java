package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.dominion.ecs.api.Scheduler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program runs on Dominion's own engine and on Tactus, and gives the same answers on both. */
@Timeout(60)
@ParameterizedClass
@ValueSource(strings = {"Dominion", "Tactus"})
class DominionParityTest {
    private interface Shape {}

    private record Circle(int radius) implements Shape {}

    @Parameter
    String engine;

    private final List<String> ran = Collections.synchronizedList(new ArrayList<>());
    private final Logger engineLog = Logger.getLogger("dominion.SystemScheduler");
    private Dominion game;
    private Scheduler scheduler;

    @BeforeEach
    void open() {
        System.setProperty("dominion.show-banner", "false");
        game = engine.equals("Tactus") ? Dominion.factory("dev.tactus").create() : Dominion.create();
        engineLog.setLevel(Level.OFF);
        scheduler = game.createScheduler();
    }

    @AfterEach
    void close() {
        scheduler.shutDown();
        game.close();
        System.clearProperty("dominion.show-banner");
    }

    private Runnable noting(String name) {
        return () -> ran.add(name);
    }

    private static void fail() {
        throw new IllegalStateException("on purpose");
    }

    @Test
    void aSystemThatIsScheduledAndThenScheduledInParallelRunsTwice() {
        Runnable twice = scheduler.schedule(noting("a"));
        scheduler.parallelSchedule(twice, () -> {});
        scheduler.schedule(twice);
        scheduler.tick();
        assertThat(ran).containsExactly("a", "a");
    }

    @Test
    void suspendingSuchASystemAffectsItsLatestSlot() {
        Runnable twice = scheduler.schedule(noting("a"));
        scheduler.schedule(noting("b"));
        scheduler.parallelSchedule(twice, () -> {});
        scheduler.suspend(twice);
        scheduler.tick();
        scheduler.resume(twice);
        scheduler.tick();
        assertThat(ran).containsExactly("a", "b", "a", "b", "a");
    }

    @Test
    void systemsAfterOneThatThrowsStillRunAndSoDoesTheCallerOfASubsystem() {
        scheduler.schedule(DominionParityTest::fail);
        scheduler.parallelSchedule(DominionParityTest::fail, () -> {});
        scheduler.schedule(() -> {
            scheduler.forkAndJoin(DominionParityTest::fail);
            ran.add("after forkAndJoin");
            scheduler.forkAndJoinAll(DominionParityTest::fail, () -> {});
            ran.add("after forkAndJoinAll");
        });
        scheduler.schedule(noting("last"));
        Throwable thrown = catchThrowable(scheduler::tick);
        assertThat(ran).containsExactly("after forkAndJoin", "last");
        assertThat(thrown == null ? 0 : 1 + thrown.getSuppressed().length)
                .as("the one difference: Tactus throws what the engine logs")
                .isEqualTo(game instanceof WorldDominion ? 4 : 0);
    }

    @Test
    void aFixedRateGoesOnAfterASystemThrows() throws InterruptedException {
        CountDownLatch beats = new CountDownLatch(3);
        scheduler.schedule(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {});
            beats.countDown();
            fail();
        });
        scheduler.tickAtFixedRate(200);
        beats.await();
        assertThat(scheduler.shutDown()).isTrue();
    }

    @Test
    void pausingWaitsForTheTickThatIsUnderWay() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        AtomicBoolean ended = new AtomicBoolean();
        scheduler.schedule(() -> {
            started.countDown();
            LockSupport.parkNanos(50_000_000);
            ended.set(true);
        });
        scheduler.tickAtFixedRate(1);
        started.await();
        scheduler.tickAtFixedRate(0);
        assertThat(ended).isTrue();
    }

    @Test
    void aSchedulerThatIsShutDownRefusesOnlyToTick() {
        scheduler.shutDown();
        Runnable late = noting("late");
        assertThat(scheduler.schedule(late)).isSameAs(late);
        assertThat(scheduler.parallelSchedule(late, noting("later"))).hasSize(2);
        scheduler.tickAtFixedRate(0);
        assertThat(catchThrowable(scheduler::tick)).isInstanceOf(RejectedExecutionException.class);
        assertThat(catchThrowable(() -> scheduler.tickAtFixedRate(1))).isInstanceOf(RejectedExecutionException.class);
        assertThat(ran).isEmpty();
    }

    @Test
    void theTimeBeforeTheFirstTickIsNotZero() {
        assertThat(scheduler.deltaTime()).isEqualTo(1e-9);
    }

    @Test
    void aQueryForTheStateNullThrows() {
        Results<?> results = game.findEntitiesWith(String.class);
        assertThat(catchThrowable(() -> results.withState(null))).isInstanceOf(NullPointerException.class);
    }

    @Test
    void nullIsNoComponentAndNoSystem() {
        Entity entity = game.createEntity("name");
        scheduler.suspend(null);
        scheduler.resume(null);
        assertThat(List.of(entity.has(null), entity.contains(null), entity.removeType(null), game.modifyEntity(null)))
                .containsOnly(false);
        assertThat((Object) entity.get(null)).isNull();
        assertThat(game.findCompositionsWith(String.class).without((Class<?>) null))
                .containsExactly("name");
        assertThat(game.findCompositionsWith(String.class).withAlso((Class<?>) null))
                .isEmpty();
        assertThat(game.findEntitiesWith(null)).isEmpty();
    }

    @Test
    void aModifierWithNothingToRemoveIsNull() {
        Entity entity = game.createEntity("name", 1);
        Composition.ByRemoving removing = game.composition().byRemoving(Integer.class, Long.class);
        assertThat(game.modifyEntity(removing.withValue(entity))).isTrue();
        assertThat(removing.withValue(entity)).isNull();
    }

    @Test
    void anOnlyValueGivenForAnInterfaceIsFoundByItsOwnClass() {
        Circle circle = new Circle(1);
        Entity entity =
                game.createPreparedEntity(game.composition().of(Shape.class).withValue(circle));
        assertThat(entity.get(Circle.class)).isSameAs(circle);
        assertThat(List.of(entity.has(Circle.class), entity.contains(new Circle(1))))
                .containsOnly(true);
        assertThat(game.findCompositionsWith(Shape.class)).containsExactly(circle);
        assertThat(game.findCompositionsWith(Circle.class)).isEmpty();
        entity.add("name");
        assertThat(entity.get(Shape.class)).isSameAs(circle);
        assertThat(List.of(entity.has(Circle.class), entity.contains(circle))).containsOnly(false);
    }

    @Test
    void aCopyHasSuchAValueUnderItsOwnClass() {
        Entity prefab = game.createPreparedEntity(
                game.composition().of(Shape.class, String.class).withValue(new Circle(1), "name"));
        Entity copy = game.createEntityAs(prefab);
        assertThat(game.findEntitiesWith(Circle.class))
                .extracting(Results.With1::entity)
                .containsExactly(copy);
        assertThat(game.findEntitiesWith(Shape.class))
                .extracting(Results.With1::entity)
                .containsExactly(prefab);
    }

    @Test
    void aPreparedValueMayBeNullAndStaysThroughChanges() {
        Entity entity = game.createPreparedEntity(
                game.composition().of(String.class, Integer.class).withValue(null, 1));
        game.modifyEntity(game.composition()
                .byAdding2AndRemoving(Long.class, Circle.class)
                .withValue(entity, 2L, null));
        assertThat(List.of(entity.has(String.class), entity.has(Circle.class))).containsOnly(true);
        assertThat(entity.get(String.class)).isNull();
        List<List<Object>> rows = new ArrayList<>();
        game.findEntitiesWith(String.class, Long.class)
                .forEach(row -> rows.add(Arrays.asList(row.comp1(), row.comp2())));
        assertThat(rows).containsExactly(Arrays.asList(null, 2L));
        assertThat(catchThrowable(() -> entity.add("second"))).isInstanceOf(IllegalArgumentException.class);
        assertThat(entity.removeType(String.class)).isTrue();
    }

    @Test
    void aPreparedCompositionKeepsItsLastValues() {
        Composition.Of2<String, Integer> prepared = game.composition().of(String.class, Integer.class);
        prepared.withValue("old", 1);
        prepared.withValue("new", 2);
        assertThat(game.createPreparedEntity(prepared).get(String.class)).isEqualTo("new");
    }

    /** The engine frees its index of classes on closing, so an entity of one component is all that it can still read. */
    @Test
    void resultsAndEntitiesCanBeReadAfterClosing() {
        Entity entity = game.createEntity("name");
        Results<Results.With1<String>> kept = game.findEntitiesWith(String.class);
        game.close();
        assertThat(kept).containsExactly(new Results.With1<>("name", entity));
        assertThat(entity.get(String.class)).isEqualTo("name");
        assertThat(entity.isDeleted()).isFalse();
        assertThat(catchThrowable(game::findAllEntities)).isInstanceOf(IllegalStateException.class);
    }
}
