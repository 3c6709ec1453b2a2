package dev.tactus.systems.patrol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.patrol.EditPath;
import dev.tactus.components.patrol.Patrol;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.components.patrol.WaypointReached;
import dev.tactus.components.patrol.WaypointSkipped;
import dev.tactus.components.wander.Wander;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.systems.wander.WanderPlugin;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatrolTest {
    /** The cells beyond column 30 are walled off. */
    private final World world = World.builder()
            .checked(true)
            .plugin(new PatrolPlugin())
            .plugin(new WanderPlugin())
            .resource(GridMap.RESOURCE, GridMap.of(40, 20, (column, row) -> column == 30 || (column == 12 && row > 4)))
            .build();

    private final List<WaypointReached> reached = new ArrayList<>();
    private final List<Integer> xs = new ArrayList<>();

    PatrolTest() {
        world.onEvent(WaypointReached.TYPE, event -> {
            reached.add(event);
            xs.add(Math.round(world.get(event.agent(), Position.X)));
        });
    }

    private static Waypoint at(int x) {
        return new Waypoint(x, 2, 0, 0, 0);
    }

    private long path(int... places) {
        return world.spawn(IntStream.of(places).mapToObj(PatrolTest::at).toArray(Record[]::new));
    }

    private long agent(Record how) {
        return world.spawn(how, new Walker(9), new Position(1.5f, 0, 2));
    }

    private List<Integer> visits(int count) {
        for (int i = 0; i < 20_000 && xs.size() < count; i++) {
            world.step();
        }
        return xs;
    }

    @ParameterizedTest
    @CsvSource({
        "STOP, 2 4 6, 2 4 6",
        "BACK, 2 4 6, 2 4 6 4 2 4 6 4",
        "LOOP, 2 4 6, 2 4 6 2 4 6 2 4",
        "BACK, 2 4, 2 4 2 4 2 4 2 4",
        "STOP, 5, 5",
        "BACK, 5, 5 5 5 5 5 5 5 5",
        "LOOP, 5, 5 5 5 5 5 5 5 5"
    })
    void eachEndGivesItsOrder(Patrol.End end, String points, String order) {
        agent(new Patrol(
                path(Stream.of(points.split(" ", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray()),
                end));
        assertThat(visits(8).stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .isEqualTo(order);
    }

    @Test
    void agentsShareAPathEachWithItsOwnIndexAndDirection() {
        long path = path(2, 4, 6, 8);
        agent(new Patrol(path, Patrol.End.LOOP));
        long other = agent(new Patrol(Entities.NONE, Patrol.End.LOOP, 2, true));
        visits(12);
        assertThat(reached.stream().filter(event -> event.agent() == other).map(WaypointReached::index))
                .startsWith(2, 1, 0, 3);
    }

    @Test
    void aPointOutOfReachIsSkippedWithAnEvent() {
        List<Integer> skipped = new ArrayList<>();
        world.onEvent(WaypointSkipped.TYPE, event -> skipped.add(event.index()));
        agent(new Patrol(path(2, 35, 6), Patrol.End.BACK));
        assertThat(visits(4)).containsExactly(2, 6, 2, 6);
        assertThat(skipped).containsExactly(1, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "MOVE, 2, 2 5 20 11 2",
        "INSERT, 0, 2 5 8 11 20",
        "INSERT, 3, 2 5 8 20 11",
        "REMOVE, 0, 2 5 8 11 5",
        "REMOVE, 2, 2 5 11 2 5",
        "REMOVE, 3, 2 5 8 2 5"
    })
    void anEditOnTheWayToTheThirdPointIsFollowed(EditPath.Edit edit, int index, String order) {
        long path = path(2, 5, 8, 11);
        agent(new Patrol(path, Patrol.End.LOOP));
        visits(2);
        world.step();
        world.step();
        world.offer(new EditPath(path, edit, index, at(20)));
        assertThat(visits(5).stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .isEqualTo(order);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5", "0.2, 1"})
    void spotsAndWaitsKeepWithinTheirBounds(float pause, float deviation) {
        long agent = agent(new Patrol(world.spawn(new Waypoint(29, 10, 4, pause, deviation)), Patrol.End.LOOP));
        Set<Position> spots = new HashSet<>();
        for (int visit = 1; visit <= 150; visit++) {
            visits(visit);
            Position spot = world.get(agent, Position.TYPE);
            Goal goal = world.get(agent, Goal.TYPE);
            long start = world.tick();
            while (world.get(agent, Goal.TYPE).equals(goal)) {
                world.step();
            }
            assertThat((world.tick() - start) / 30.0)
                    .isCloseTo(reached.get(visit - 1).pause(), within(0.067));
            assertThat(Math.hypot(spot.x() - 29, spot.z() - 10)).isLessThan(4.3);
            assertThat(spot.x()).isLessThan(30);
            spots.add(spot);
        }
        DoubleSummaryStatistics pauses =
                reached.stream().mapToDouble(WaypointReached::pause).summaryStatistics();
        assertThat(pauses.getMin())
                .isBetween((double) Math.max(0, pause - deviation), Math.max(0, pause - deviation) + 0.1);
        assertThat(pauses.getMax()).isBetween(pause + deviation - 0.1, pause + deviation + 1e-6);
        assertThat(spots).hasSizeGreaterThan(140);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void wanderersFromOnePlaceSpreadOutToPointsThatTheyReach(boolean inZone) {
        long zone = world.spawn(Zone.circle(Zone.Rule.NONE, 6), new Position(28, 0, 10));
        for (int i = 0; i < 20; i++) {
            world.spawn(
                    new Wander(inZone ? 0 : 6, inZone ? zone : Entities.NONE, 0.2f),
                    new Position(28, 0, 10),
                    new Walker(9));
        }
        Set<Goal> goals = new HashSet<>();
        world.onEvent(Arrived.TYPE, arrival -> {
            assertThat(arrival.outcome()).isEqualTo(Outcome.REACHED);
            assertThat(goals.add(world.get(arrival.walker(), Goal.TYPE))).isTrue();
        });
        while (world.tick() < 600) {
            world.step();
        }
        assertThat(goals)
                .hasSizeGreaterThan(300)
                .allMatch(goal -> Math.hypot(goal.x() - 28, goal.z() - 10) <= 6.001 && goal.x() < 30)
                .anyMatch(goal -> goal.x() < 23);
    }
}
