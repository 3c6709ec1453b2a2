package dev.tactus.systems.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.SwitchZone;
import dev.tactus.components.level.Zone;
import dev.tactus.components.level.ZoneEntered;
import dev.tactus.components.level.ZoneLeft;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.NavigationSettings;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.SendTo;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.internal.path.TestMaps;
import dev.tactus.systems.wander.WanderPlugin;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ZoneTest {
    private static final GridMap FIELD = GridMap.of(60, 40, (column, row) -> false);
    private static final AgentClass GIANT = new AgentClass(ZoneModel.OWN);

    private static WorldBuilder on(GridMap map) {
        return World.builder().checked(true).resource(GridMap.RESOURCE, map).plugin(new WanderPlugin());
    }

    private static long giant(World world, float x, float z, Record... more) {
        return world.spawn(
                Stream.concat(Stream.of(new Position(x, 0, z), new Walker(6), new Body(1.5f), GIANT), Stream.of(more))
                        .toArray(Record[]::new));
    }

    private static List<Position> walk(World world, long walker, int ticks) {
        return Stream.generate(() -> {
                    world.step();
                    return world.get(walker, Position.TYPE);
                })
                .limit(ticks)
                .toList();
    }

    @Test
    void theSmallOneTakesTheGapAndTheGiantGoesRound() {
        World world = on(GridMap.of(60, 40, (column, row) -> column == 30 && row != 5 && row < 35))
                .build();
        long giant = giant(world, 20.5f, 5.5f, new Goal(40.5f, 5.5f));
        long small = world.spawn(new Position(20.5f, 0, 5.5f), new Walker(6), new Goal(40.5f, 5.5f));
        assertThat(walk(world, giant, 400)).anyMatch(at -> at.z() >= 36.5f);
        assertThat(world.get(small, Corner.LIST)).hasSize(2);
        assertThat(world.metrics()).containsEntry("arrivals", 2.0);
    }

    @Test
    void aChaserStandsAtTheEdgeOfARefugeAndGoesOnWhenItIsSwitchedOff() {
        World world = on(FIELD).build();
        long refuge = world.spawn(
                new Position(40, 0, 20), Zone.rectangle(Zone.Rule.EXCLUDED, 10, 10), new AppliesTo(ZoneModel.OWN));
        long prey = world.spawn(new Position(40.5f, 0, 20.5f), new Walker(0));
        long far = giant(world, 5.5f, 20.5f);
        long near = giant(world, 5.5f, 20.5f, Goal.of(prey).within(8));
        long quitter = giant(world, 5.5f, 20.5f, Goal.of(prey), new Walker(6, Walker.Unreachable.GIVE_UP));
        world.offer(new SendTo(far, Goal.of(prey).within(2)));
        walk(world, far, 300);
        assertThat(world.get(near, Route.TYPE)).isEqualTo(new Route(Route.Status.ARRIVED, Outcome.IN_RANGE, false));
        assertThat(world.get(near, Position.X)).isCloseTo(32.5f, within(1e-4f));
        assertThat(world.get(far, Route.TYPE)).isEqualTo(new Route(Route.Status.ARRIVED, Outcome.CLOSEST, false));
        assertThat(world.get(quitter, Route.TYPE).status()).isEqualTo(Route.Status.UNREACHABLE);
        world.set(prey, Position.X, 40.4f);
        walk(world, far, 5);
        assertThat(world.metrics())
                .as("nobody arrives a second time in the same place")
                .containsEntry("arrivals", 2.0);
        world.offer(new SwitchZone(refuge, false));
        walk(world, far, 300);
        assertThat(List.of(far, near, quitter))
                .allMatch(each -> world.get(each, Route.TYPE).outcome() == Outcome.REACHED);
        assertThat(world.get(quitter, Position.X)).isCloseTo(40.4f, within(1e-4f));
    }

    @ParameterizedTest
    @EnumSource(names = {"EXCLUDED", "WALL"})
    void oneThatIsCaughtLeavesByTheShortestWay(Zone.Rule rule) {
        World world = on(FIELD).build();
        long giant = giant(world, 27.5f, 20.5f);
        world.spawn(new Position(30, 0, 20), Zone.rectangle(rule, 12, 20));
        world.step();
        assertThat(world.get(giant, Route.ESCAPING)).isTrue();
        assertThat(walk(world, giant, 40))
                .allMatch(at -> at.z() == 20.5f)
                .last()
                .matches(at -> Math.abs(at.x() - 22.5f) < 1e-4);
        assertThat(world.get(giant, Route.TYPE)).isEqualTo(new Route(Route.Status.IDLE, Outcome.NONE, false));
        assertThat(world.metrics()).containsEntry("zoneViolations", 0.0).containsEntry("arrivals", 0.0);
    }

    @Test
    void aSystemThatPushesAWalkerIntoAZoneIsCounted() {
        World world = on(FIELD)
                .system(
                        "push",
                        Phase.POSE,
                        access -> access.writes(Position.TYPE),
                        tick -> tick.set(1, Position.X, tick.number() == 3 ? 30 : 5))
                .build();
        giant(world, 5, 20);
        world.spawn(new Position(30, 0, 20), Zone.circle(Zone.Rule.EXCLUDED, 2));
        for (int tick = 0; tick < 10; tick++) {
            world.step();
            assertThat(world.metrics()).containsEntry("zoneViolations", tick < 3 ? 0.0 : 1.0);
        }
    }

    @ParameterizedTest
    @CsvSource({"1.125, false", "4, true"})
    void aCostlyZoneIsCrossedOnlyWhereThatIsCheaper(float cost, boolean round) {
        World world = on(FIELD).build();
        world.spawn(
                new Position(30, 0, 20),
                Zone.TYPE
                        .builder(Zone.rectangle(Zone.Rule.COSTLY, 10, 16))
                        .with(Zone.COST, cost)
                        .build());
        long giant = giant(world, 10.5f, 20.5f, new Goal(50.5f, 20.5f));
        assertThat(walk(world, giant, 300).stream()
                        .noneMatch(at -> Math.abs(at.x() - 30) < 4.5 && Math.abs(at.z() - 20) < 7.5))
                .isEqualTo(round);
        assertThat(world.metrics()).containsEntry("arrivals", 1.0);
    }

    @Test
    void aClassKeepsOffSlopesThatAreTooSteepForItAndWalksOnTheGround() {
        GridMap ramp = FIELD.withHeights((column, row) ->
                Math.max(0, Math.min(4, row < 30 ? column - 28 : (column - 20) / 5f)));
        World world = on(ramp).build();
        long climber = giant(world, 10.5f, 5.5f, new Goal(50.5f, 5.5f));
        long cart = giant(world, 10.5f, 5.5f, new Goal(50.5f, 5.5f), new AgentClass(Symbol.of("cart"), 30));
        assertThat(walk(world, cart, 500))
                .anyMatch(at -> at.z() > 31)
                .allMatch(at -> at.y() == ramp.heightAt(at.x(), at.z()))
                .last()
                .matches(at -> at.y() == 4);
        assertThat(world.get(climber, Corner.LIST)).hasSize(2);
    }

    @Test
    void anEditReplansOnlyThoseWhosePathsItTouches() {
        World world = on(FIELD).build();
        long touched = giant(world, 5.5f, 5.5f, new Goal(55.5f, 5.5f));
        long spared = giant(world, 5.5f, 35.5f, new Goal(55.5f, 12.5f));
        walk(world, touched, 10);
        List<Corner> before = world.get(spared, Corner.LIST);
        world.spawn(new Position(25, 0, 9), Zone.circle(Zone.Rule.WALL, 4));
        world.step();
        assertThat(world.get(touched, Corner.LIST)).hasSizeGreaterThan(2);
        assertThat(world.get(spared, Corner.LIST)).isEqualTo(before);
    }

    @Test
    void anEditInEveryTickStarvesNoSearch() {
        // The map is too small for landmarks, with which the search would fit in one tick's budget.
        World world = on(TestMaps.noise(127, 0.15, 11))
                .settings(new NavigationSettings(1, 64))
                .build();
        long walker = world.spawn(new Position(64.5f, 0, 64.5f), new Walker(0), new Goal(2.5f, 120.5f));
        long zone = world.spawn(
                new Position(60, 0, 70),
                Zone.TYPE
                        .builder(Zone.circle(Zone.Rule.COSTLY, 3))
                        .with(Zone.COST, 2)
                        .build());
        for (int tick = 0; tick < 4; tick++) {
            assertThat(world.get(walker, Route.TYPE).status()).isNotEqualTo(Route.Status.WALKING);
            world.set(zone, Position.X, 60f + tick);
            world.step();
        }
        assertThat(world.get(walker, Route.TYPE).status()).isEqualTo(Route.Status.WALKING);
    }

    @Test
    void aTriggerTellsOfEachEntryAndOfEachLeavingOnce() {
        World world = on(FIELD).build();
        List<Record> told = new ArrayList<>();
        world.onEvent(ZoneEntered.TYPE, told::add);
        world.onEvent(ZoneLeft.TYPE, told::add);
        long gate = world.spawn(
                new Position(20, 0, 20),
                Zone.TYPE
                        .builder(Zone.circle(Zone.Rule.NONE, 3))
                        .with(Zone.TRIGGER, true)
                        .build(),
                new AppliesTo(ZoneModel.OWN));
        long home = world.spawn(
                new Position(40, 0, 20),
                Zone.TYPE
                        .builder(Zone.rectangle(Zone.Rule.NONE, 4, 4))
                        .with(Zone.TRIGGER, true)
                        .build(),
                new AppliesTo(ZoneModel.OWN));
        long giant = giant(world, 5.5f, 20.5f, new Goal(40.5f, 20.5f));
        world.spawn(new Position(5.5f, 0, 20.5f), new Walker(6), new Goal(40.5f, 20.5f));
        walk(world, giant, 200);
        world.despawn(home);
        walk(world, giant, 2);
        assertThat(told)
                .containsExactly(
                        new ZoneEntered(gate, giant),
                        new ZoneLeft(gate, giant),
                        new ZoneEntered(home, giant),
                        new ZoneLeft(home, giant));
    }

    /** The budget is small, so that edits and snapshots meet searches of every kind that are under way. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void noBodyEntersAZoneWhileZonesComeAndGoAndASnapshotGoesOnAlike(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        GridMap map = TestMaps.blocks(random, 100, 70);
        World world = on(map).settings(new NavigationSettings(4, 64)).seed(seed).build();
        ZoneModel model = new ZoneModel(world, random);
        List<Long> walkers = Stream.generate(() -> giant(
                        world,
                        random.nextFloat(5, 95),
                        random.nextFloat(5, 65),
                        new Walker(random.nextFloat(3, 40)),
                        new Body(random.nextFloat(0.1f, 2))))
                .limit(40)
                .toList();
        Snapshot snapshot = new Snapshot();
        try (World twin = on(map).checked(false)
                .threads(3)
                .settings(new NavigationSettings(4, 64))
                .build()) {
            for (int tick = 0; tick < 600; tick++) {
                if (random.nextInt(8) == 0) {
                    model.edit();
                }
                world.set(
                        walkers.get(tick % 40),
                        new Goal(
                                random.nextFloat(100),
                                random.nextFloat(70),
                                0,
                                random.nextFloat(9),
                                random.nextBoolean(),
                                false));
                world.save(snapshot);
                twin.restore(snapshot);
                List<Position> before = walkers.stream()
                        .map(walker -> world.get(walker, Position.TYPE))
                        .toList();
                world.step();
                twin.step();
                assertThat(twin.hash()).as("tick %d", tick).isEqualTo(world.hash());
                for (int i = 0; i < walkers.size(); i++) {
                    checkStep(world, model, walkers.get(i), before.get(i));
                }
            }
        }
        assertThat(world.metrics().get("zoneViolations")).isZero();
        assertThat(world.metrics().get("arrivals")).isGreaterThan(40);
    }

    private static void checkStep(World world, ZoneModel model, long walker, Position from) {
        Position to = world.get(walker, Position.TYPE);
        double radius = world.get(walker, Body.RADIUS) - 0.01;
        List<Shape> barred = Stream.concat(model.of(Zone.Rule.EXCLUDED), model.of(Zone.Rule.WALL))
                .map(ZoneModel.Placed::shape)
                .filter(shape -> !world.get(walker, Route.ESCAPING)
                        || !shape.intersects(
                                from.x() - radius - 0.02,
                                from.z() - radius - 0.02,
                                2 * radius + 0.04,
                                2 * radius + 0.04))
                .toList();
        for (int i = 0; i < 48; i++) {
            double share = (1 + i % 3) / 3.0;
            double x = from.x() + (to.x() - from.x()) * share + radius * Math.cos(i * Math.PI / 24);
            double z = from.z() + (to.z() - from.z()) * share + radius * Math.sin(i * Math.PI / 24);
            if (barred.stream().anyMatch(shape -> shape.contains(x, z))) {
                throw new AssertionError(walker + " enters a zone at tick " + world.tick());
            }
        }
    }

    @Test
    void aHostAsksAboutAMapFromAnArray() {
        Pathfinder finder = Pathfinder.of(GridMap.of(new boolean[][] {{false, true, false}, {false, false, false}}));
        assertThat(finder.path(0.5f, 0.5f, 0.5f, new Goal(2.5f, 0.5f)).length()).isEqualTo(4);
        assertThat(finder.isVisible(0.5f, 0.5f, 2.5f, 0.5f)).isFalse();
        assertThat(finder.rayHit(2.5f, 0.5f, 0.5f, 0.5f)).contains(new Corner(2, 0.5f));
        assertThat(finder.rayHit(0.5f, 1.5f, 2.5f, 1.5f)).isEmpty();
        GridMap snake = GridMap.of(4, 101, (column, row) -> row % 2 == 1 && column != (row % 4 == 1 ? 3 : 0));
        assertThat(Pathfinder.of(snake)
                        .path(0.5f, 0.5f, 0.3f, new Goal(2.5f, 100.5f))
                        .corners())
                .hasSizeGreaterThan(90)
                .endsWith(new Corner(2.5f, 100.5f));
    }

    @ParameterizedTest
    @CsvSource({"EXCLUDED, false", "WALL, false", "WALL, true"})
    void theWayOutLeadsIntoNoOtherZoneAndThroughNoWallOfTheMap(Zone.Rule rule, boolean mapWall) {
        World world =
                on(GridMap.of(60, 40, (column, row) -> mapWall && column == 32)).build();
        if (!mapWall) {
            world.spawn(new Position(32.5f, 0, 20), Zone.rectangle(Zone.Rule.EXCLUDED, 0.1f, 40));
        }
        long walker = world.spawn(new Position(31.5f, 0, 20.5f), new Walker(6));
        world.spawn(new Position(28, 0, 20), Zone.rectangle(rule, 8, 30));
        assertThat(walk(world, walker, 60))
                .allMatch(at -> at.x() <= 31.5f)
                .last()
                .matches(at -> Math.abs(at.x() - 23.5f) < 1e-4);
    }

    @Test
    void keepingUpWithASlowTargetIsOneArrival() {
        World world = on(FIELD).build();
        long leader = world.spawn(new Position(10, 0, 20), new Velocity(1, 0, 0));
        long follower = giant(world, 5, 20, Goal.of(leader).within(2));
        assertThat(walk(world, follower, 300)).last().matches(at -> at.x() > 17.9f);
        assertThat(world.metrics()).containsEntry("arrivals", 1.0);
    }
}
