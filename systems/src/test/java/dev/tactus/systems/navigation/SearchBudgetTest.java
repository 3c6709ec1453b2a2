package dev.tactus.systems.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.NavigationSettings;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.internal.path.PathSearch;
import dev.tactus.systems.internal.path.TestMaps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A thousand requests in one tick, with a budget that is smaller than most single searches. */
class SearchBudgetTest {
    private static final GridMap MAP = TestMaps.noise(128, 0.15, 11);
    private static final NavGrid GRID = new NavGrid(MAP);
    private static final int BUDGET = 500;
    private static final int LANES = 4;

    private final List<Long> walkers = new ArrayList<>();
    private long neededExpansions;

    private World rush(int threads) {
        World world = World.builder()
                .checked(threads == 1)
                .threads(threads)
                .resource(GridMap.RESOURCE, MAP)
                .settings(new NavigationSettings(LANES, BUDGET))
                .plugin(new NavigationPlugin())
                .build();
        SplittableRandom random = new SplittableRandom(1);
        PathSearch alone = new PathSearch(GRID);
        int middle = Cell.of(64, 64);
        walkers.clear();
        neededExpansions = 0;
        for (int i = 0; i < 1000; i++) {
            int from = GRID.reachableCell(middle, random.nextInt(GRID.reachableCount(middle)));
            int to = GRID.reachableCell(middle, random.nextInt(GRID.reachableCount(middle)));
            alone.start(from, to);
            neededExpansions += alone.run(Integer.MAX_VALUE);
            Position at = new Position(Cell.column(from) + 0.5f, 0, Cell.row(from) + 0.5f);
            walkers.add(world.spawn(at, new Walker(0), new Goal(Cell.column(to) + 0.5f, Cell.row(to) + 0.5f)));
        }
        return world;
    }

    private List<Long> with(World world, Route.Status status) {
        return walkers.stream()
                .filter(walker -> world.isAlive(walker) && world.get(walker, Route.STATUS) == status.ordinal())
                .toList();
    }

    @Test
    @Timeout(60)
    void allFinishWithinTheBudgetAndRunningOutMeansPending() {
        World world = rush(1);
        double spent = 0;
        do {
            world.step();
            assertThat(world.metrics().get("pathExpansions") - spent).isBetween(1.0, (double) BUDGET);
            spent = world.metrics().get("pathExpansions");
            assertThat(with(world, Route.Status.UNREACHABLE)).isEmpty();
        } while (!with(world, Route.Status.PENDING).isEmpty());
        assertThat(spent).as("no work is lost or repeated").isEqualTo(neededExpansions);
        assertThat(world.tick()).isBetween(neededExpansions / BUDGET, neededExpansions / BUDGET + 10);
    }

    @Test
    @Timeout(60)
    void walkersThatKeepAskingStarveNobodyAndAreServedToo() {
        World world = rush(1);
        Set<Long> served = new HashSet<>();
        long last = walkers.get(999);
        while (served.size() < walkers.size()) {
            for (long walker : walkers.subList(0, 300)) {
                world.set(walker, Goal.X, Math.nextUp(world.get(walker, Goal.X)));
            }
            world.set(last, Goal.X, Math.nextUp(world.get(last, Goal.X)));
            world.step();
            served.addAll(with(world, Route.Status.WALKING));
            served.addAll(with(world, Route.Status.ARRIVED));
        }
        assertThat(world.tick()).isLessThan(neededExpansions / BUDGET + 30);
    }

    @Test
    @Timeout(60)
    void aWalkerKeepsWalkingWhileItsNextRequestIsQueued() {
        World world = rush(1);
        do world.step();
        while (!with(world, Route.Status.PENDING).isEmpty());
        for (long walker : walkers) world.set(walker, new Walker(0.3f));
        for (int tick = 0; tick < 100; tick++) {
            for (long walker : walkers) world.set(walker, Goal.X, Math.nextUp(world.get(walker, Goal.X)));
            world.step();
            assertThat(with(world, Route.Status.PENDING))
                    .as("only those in a lane stand")
                    .hasSizeLessThanOrEqualTo(LANES);
        }
        assertThat(world.read(Searches.RESOURCE).queue.size()).isGreaterThan(900);
    }

    @Test
    @Timeout(60)
    void walkersThatLeaveWhileTheyWaitHoldNobodyUp() {
        World world = rush(1);
        SplittableRandom random = new SplittableRandom(2);
        do {
            world.step();
            List<Long> pending = with(world, Route.Status.PENDING);
            if (pending.isEmpty()) break;
            long leaver = pending.get(random.nextInt(Math.min(8, pending.size())));
            if (random.nextBoolean()) world.despawn(leaver);
            else world.remove(leaver, Goal.TYPE);
        } while (true);
        List<Long> idle = with(world, Route.Status.IDLE);
        assertThat(idle).isNotEmpty();
        for (long walker : idle) world.set(walker, new Goal(64.5f, 64.5f));
        for (int tick = 0; tick < 400; tick++) world.step();
        assertThat(with(world, Route.Status.WALKING)).containsAll(idle);
    }

    @Test
    void searchesSurviveASnapshotWhileAFloorComesAndGoes() {
        World live = rush(1);
        World restored = rush(1);
        Snapshot snapshot = new Snapshot();
        long floor = live.spawn(new Position(1, 0, 1), Zone.rectangle(Zone.Rule.FLOOR, 1, 1));
        for (int tick = 0; tick < 60; tick++) {
            live.set(floor, Zone.ON, tick % 4 < 2);
            live.save(snapshot);
            restored.restore(snapshot);
            live.step();
            restored.step();
            assertThat(restored.hash()).as("tick %d", tick).isEqualTo(live.hash());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5})
    void searchesUnderWaySurviveASnapshotAndAnyThreadCount(int threads) {
        World serial = rush(1);
        Snapshot snapshot = new Snapshot();
        try (World parallel = rush(threads)) {
            for (int tick = 0; tick < neededExpansions / BUDGET; tick++) {
                serial.step();
                if (tick % 10 == 0) {
                    parallel.step();
                    parallel.step();
                    serial.save(snapshot);
                    parallel.restore(snapshot);
                    assertThat(parallel.read(Searches.RESOURCE).lanes).anyMatch(Lane::hasWork);
                } else {
                    parallel.step();
                }
                assertThat(parallel.hash()).as("tick %d", tick).isEqualTo(serial.hash());
            }
        }
    }
}
