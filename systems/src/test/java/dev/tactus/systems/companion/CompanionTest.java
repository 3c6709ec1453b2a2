package dev.tactus.systems.companion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Steer;
import dev.tactus.components.character.Stop;
import dev.tactus.components.companion.Companion;
import dev.tactus.components.companion.Cue;
import dev.tactus.components.companion.TakeOver;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Acted;
import dev.tactus.components.smart.Deed;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.ObjectMissed;
import dev.tactus.components.smart.Switch;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.character.Site;
import dev.tactus.systems.smart.SmartObjectPlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompanionTest {
    private static final List<Symbol> ACTIONS =
            Stream.of("use", "wave", "bow").map(Symbol::of).toList();
    private static final Symbol HAMMER = Symbol.of("hammer");

    private final World world = World.builder()
            .checked(true)
            .plugin(new CompanionPlugin())
            .extend(SmartObjectPlugin.DEEDS, new Deed("wave", 0.3f, false))
            .extend(SmartObjectPlugin.DEEDS, new Deed("bow", 0, false))
            .resource(GridMap.RESOURCE, GridMap.of(80, 20, (column, row) -> column == 70 && row > 3))
            .build();
    private final long leader = world.spawn(Runner.TYPE.defaults(), new Position(6, 0, 10));
    private final long partner = world.spawn(Companion.of(leader), new Position(3, 0, 12));
    private final List<Acted> acts = new ArrayList<>();
    private final List<ObjectMissed> missed = new ArrayList<>();

    CompanionTest() {
        world.onEvent(Acted.TYPE, acts::add);
        world.onEvent(ObjectMissed.TYPE, missed::add);
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 30);
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step();
        }
    }

    private void runUntil(BooleanSupplier done) {
        for (int i = 0; i < 3000 && !done.getAsBoolean(); i++) {
            world.step();
        }
        assertThat(done.getAsBoolean()).isTrue();
    }

    private void play(Cue... cues) {
        world.add(leader, Cue.LIST);
        world.set(leader, Cue.LIST, List.of(cues));
    }

    private static Cue cue(String action, float x, float z) {
        return new Cue(Symbol.of(action), x, z, Entities.NONE, 0);
    }

    private static Cue board(long platform) {
        return new Cue(Deeds.JUMP, -0.8f, 0.5f, platform, 0);
    }

    private List<Acted> actsOf(long agent) {
        return acts.stream().filter(act -> act.agent() == agent).toList();
    }

    private float apart() {
        return Vector2f.distance(
                world.get(leader, Position.X),
                world.get(leader, Position.Z),
                world.get(partner, Position.X),
                world.get(partner, Position.Z));
    }

    private void assertTogetherBeyond(float x) {
        runUntil(() -> world.get(partner, Position.X) > x && apart() < 1.5f);
        assertThat(world.get(partner, Footing.FALLS)).isZero();
    }

    private void assertRepeats(long one, long other) {
        List<Acted> done = actsOf(one);
        List<Acted> repeated = actsOf(other);
        assertThat(repeated.stream().map(Acted::action))
                .isEqualTo(done.stream().map(Acted::action).toList());
        for (int i = 0; i < done.size(); i++) {
            assertThat(Math.hypot(
                            done.get(i).x() - repeated.get(i).x(),
                            done.get(i).z() - repeated.get(i).z()))
                    .isLessThan(0.05);
        }
    }

    private void pit(float from, float to) {
        world.spawn(Zone.rectangle(Zone.Rule.PIT, to - from, 20), new Position((from + to) / 2, 0, 10));
    }

    private long ferry(float x, float way, float speed) {
        return world.spawn(
                new Solid(2.5f, 0.5f, 2.5f),
                new Platform(speed, 0.5f, false, 0),
                new Stop(way, 0, 0),
                new Position(x, -0.5f, 10));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachPairsActionsAreRepeatedInOrderExactlyOnceInTheirPlaces(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < 8; i++) {
            world.spawn(
                    new Solid(random.nextFloat(1, 3), random.nextFloat(0.2f, 1.3f), random.nextFloat(1, 3)),
                    new Position(random.nextFloat(10, 30), 0, random.nextFloat(20)));
        }
        long second = world.spawn(Runner.TYPE.defaults(), new Position(6, 0, 10));
        long secondPartner = world.spawn(Companion.of(second), new Position(3, 0, 12));
        for (int round = 0; round < 80; round++) {
            run(random.nextInt(1, 25));
            for (long each : List.of(leader, second)) {
                boolean acting = world.get(each, Footing.GROUNDED) && random.nextInt(3) == 0;
                world.offer(new Steer(
                        each,
                        random.nextFloat(-0.7f, 1),
                        random.nextFloat(-1, 1),
                        random.nextInt(4) == 0,
                        acting ? ACTIONS.get(random.nextInt(3)) : Symbol.NONE));
            }
        }
        run(1);
        List.of(leader, second).forEach(each -> world.offer(new Steer(each, 0, 0)));
        run(900);
        // A jump that the leader bent round a box in the air may be beyond it. An action never is.
        assertThat(missed)
                .hasSizeLessThan(2)
                .allMatch(miss -> Deeds.isMove(miss.action().id()));
        assertThat(actsOf(leader)).hasSizeGreaterThan(5);
        assertRepeats(leader, partner);
        assertRepeats(second, secondPartner);
    }

    @ParameterizedTest
    @EnumSource(Companion.Mode.class)
    void theHammerComesInTheSameTickAndOtherActionsAfterTheDelay(Companion.Mode mode) {
        world.set(partner, Companion.MODE, mode.ordinal());
        world.set(partner, new Position(6, 0, 10));
        run(1);
        world.offer(new Steer(leader, 0, 0, false, HAMMER));
        run(1);
        assertThat(acts.stream().map(Acted::agent)).containsExactlyInAnyOrder(leader, partner);
        world.offer(new Steer(leader, 0, 0, false, ACTIONS.get(0)));
        run(15);
        assertThat(actsOf(partner)).hasSize(1);
        run(1);
        assertThat(actsOf(partner)).hasSize(2);
        run(100);
        assertRepeats(leader, partner);
    }

    @Test
    void aSwitchForTwoNeedsBoth() {
        long gate = world.spawn(Zone.rectangle(Zone.Rule.WALL, 1, 20), new Position(30.5f, 0, 10));
        world.set(partner, Companion.DELAY, 5);
        world.spawn(new Switch(HAMMER, 2, 2, true, gate, 0, Entities.NONE, false), new Position(20, 0, 10));
        play(cue("hammer", 20, 10), cue("hammer", 20, 10));
        run(150);
        assertThat(actsOf(partner)).hasSize(2);
        assertThat(world.get(gate, Zone.ON)).isTrue();
        assertTogetherBeyond(18);
        world.offer(new Steer(leader, 0, 0, false, HAMMER));
        run(1);
        assertThat(world.get(gate, Zone.ON)).isFalse();
    }

    @Test
    void aJumpOnAPlatformLandsOnItAfterItHasMoved() {
        pit(10, 60);
        long ferry = world.spawn(
                new Solid(6, 0.5f, 3), new Platform(2, 3, false, 0), new Stop(30, 2, 0), new Position(13, -0.5f, 10));
        world.set(partner, Companion.DELAY, 1.2f);
        play(new Cue(Deeds.JUMP, -2, 0, ferry, 3));
        runUntil(() -> world.get(partner, Footing.SOLID) == ferry);
        assertThat(world.get(partner, Position.X) - world.get(ferry, Position.X))
                .as("well inside a large one")
                .isCloseTo(-1.5f, within(0.1f));
        run(90);
        world.offer(new Steer(leader, 1, 0, true, Symbol.NONE));
        runUntil(() -> !world.get(leader, Footing.GROUNDED));
        runUntil(() -> world.get(leader, Footing.GROUNDED));
        world.offer(new Steer(leader, 0, 0));
        float then = world.get(ferry, Position.X);
        runUntil(() -> world.get(partner, Footing.JUMPED));
        runUntil(() -> world.get(partner, Footing.GROUNDED));
        assertThat(world.get(ferry, Position.X)).isGreaterThan(then + 2);
        assertThat(apart()).isLessThan(0.1f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1, 4, 11})
    void itRidesFromPlatformToPlatformWhateverItsDelay(float delay) {
        pit(10, 34);
        world.set(partner, Companion.DELAY, delay);
        play(board(ferry(12, 8, 2)), board(ferry(32, -8.5f, 3.3f)), cue("jump", 35, 12), cue("use", 40, 12));
        runUntil(() -> world.get(partner, Footing.SOLID) != Entities.NONE);
        assertThat(new Site().underfoot(world, partner))
                .as("it boards in the middle")
                .matches(site -> Math.hypot(site.x, site.z) < 0.1);
        assertTogetherBeyond(38);
        assertThat(missed).isEmpty();
    }

    @Test
    void itFollowsALeadersLongestJump() {
        pit(10, 13.45f);
        world.offer(new Steer(leader, 1, 0));
        runUntil(() -> world.get(leader, Position.X) > 9.9f - 1 / 6f);
        world.offer(new Steer(leader, 1, 0, true, Symbol.NONE));
        run(50);
        world.offer(new Steer(leader, 0, 0));
        assertTogetherBeyond(15);
    }

    @Test
    void itDoesNotFollowItsLeaderIntoAPit() {
        pit(10, 20);
        world.offer(new Steer(leader, 1, 0));
        runUntil(() -> world.get(leader, Footing.FALLS) == 1);
        play(cue("use", 5, 3));
        run(200);
        assertRepeats(leader, partner);
        assertThat(world.get(partner, Footing.FALLS)).isZero();
    }

    @Test
    void aPlatformThatIsRemovedTakesItsObjectsAlong() {
        pit(10, 40);
        long ferry = ferry(12, 20, 1);
        world.set(partner, Companion.DELAY, 3);
        play(board(ferry), new Cue(ACTIONS.get(0), 0, 0, ferry, 2), cue("walk", 9, 10));
        runUntil(() -> !acts.isEmpty());
        world.despawn(ferry);
        runUntil(() -> world.get(leader, Footing.FALLS) == 1);
        world.remove(leader, Cue.LIST);
        world.offer(new Steer(leader, -1, 0));
        runUntil(() -> world.get(partner, Position.X) < 2);
        assertThat(missed).contains(new ObjectMissed(partner, ACTIONS.get(0), ObjectMissed.Cause.GONE));
        assertThat(world.get(partner, Footing.FALLS)).isZero();
    }

    @Test
    void anObjectOutOfReachTimesOutAndTheCompanionGoesOn() {
        world.set(partner, Companion.DELAY, 5);
        play(cue("use", 20, 10), cue("bow", 30, 10));
        runUntil(() -> acts.size() == 2);
        world.spawn(Zone.rectangle(Zone.Rule.WALL, 6, 6), new Position(21, 0, 10));
        runUntil(() -> !actsOf(partner).isEmpty());
        assertThat(world.tick())
                .as("not a timeout for each of the five walking points").isLessThan(5 * 240);
        assertThat(missed).contains(new ObjectMissed(partner, ACTIONS.get(0), ObjectMissed.Cause.TIMED_OUT));
        assertThat(actsOf(partner)).singleElement().matches(act -> act.action().equals(ACTIONS.get(2)));
    }

    @Test
    void aFullTrailMergesWalkingPointsAndReportsEachActionThatItDrops() {
        world.set(partner, Companion.DELAY, 30);
        world.set(partner, Companion.TRAIL_LIMIT, 6);
        play(IntStream.range(0, 8)
                .mapToObj(i -> cue(i % 2 == 0 ? "use" : "bow", 10 + 7 * i, 10))
                .toArray(Cue[]::new));
        while (world.tick() < 1500) {
            world.step();
            assertThat(world.entityCount()).isLessThanOrEqualTo(2 + 6);
        }
        assertThat(actsOf(partner)).hasSizeGreaterThanOrEqualTo(5);
        assertThat(missed).allMatch(miss -> miss.cause() == ObjectMissed.Cause.TRAIL_FULL);
        assertThat(Stream.concat(
                        actsOf(partner).stream().map(Acted::action),
                        missed.stream().map(ObjectMissed::action)))
                .isEqualTo(actsOf(leader).stream().map(Acted::action).toList());
    }

    @Test
    void aPersonTakesItOverAGapAndHandsItBack() {
        pit(10, 12);
        play(cue("use", 8, 10), cue("jump", 12.5f, 10), cue("bow", 14, 10), cue("walk", 30, 10));
        world.offer(new TakeOver(partner, true));
        run(200);
        assertThat(world.get(partner, Position.X)).isEqualTo(3);
        world.offer(new Steer(partner, 1, 0));
        runUntil(() -> world.get(partner, Position.X) > 9.5f);
        world.offer(new Steer(partner, 1, 0, true, Symbol.NONE));
        run(60);
        world.offer(new TakeOver(partner, false));
        assertTogetherBeyond(28);
        assertThat(missed).containsExactly(new ObjectMissed(partner, ACTIONS.get(0), ObjectMissed.Cause.PASSED));
        assertThat(actsOf(partner)).singleElement().matches(act -> act.action().equals(ACTIONS.get(2)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTetherHolds(boolean manual) {
        world.set(partner, Companion.TETHER, 6);
        world.set(partner, Companion.DELAY, 4);
        world.set(partner, Companion.MANUAL, manual);
        run(1);
        world.offer(new Steer(leader, 1, 0));
        world.offer(new Steer(partner, 0, -1));
        double most = 0;
        for (int tick = 0; tick < 400; tick++) {
            world.step();
            most = Math.max(most, apart());
        }
        assertThat(most).isBetween(5.99, 6.01);
    }

    @Test
    void aSnapshotInMidJumpGoesOnIdentically() {
        pit(10, 34);
        play(board(ferry(12, 8, 2)));
        runUntil(() -> world.get(partner, Footing.JUMPED));
        run(5);
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        Supplier<List<Long>> hashes = () -> IntStream.range(0, 100)
                .mapToObj(i -> {
                    world.step();
                    return world.hash();
                })
                .toList();
        List<Long> first = hashes.get();
        world.restore(snapshot);
        assertThat(hashes.get()).isEqualTo(first);
    }

    @Test
    void aCompanionsObjectsGoWithIt() {
        world.set(partner, Companion.DELAY, 30);
        play(cue("walk", 20, 10));
        run(100);
        assertThat(world.entityCount()).isGreaterThan(10);
        world.despawn(partner);
        run(1);
        assertThat(world.entityCount()).isOne();
    }

@Test void itComesAllTheWayToALeaderThatATetherHolds() {
world.set(partner, Companion.TETHER, 4); world.set(partner, Companion.SPACING, 20);
world.offer(new Steer(leader, 1, 0));
runUntil(() -> world.get(leader, Position.X) > 30); }

@ParameterizedTest @ValueSource(floats = {1.5f, 2, 3, 3.2f, 3.5f})
void itNeverWalksIntoAGapThatItsTrailLiesBeyond(float width) {
pit(10 - width / 2, 10 + width / 2);
world.set(leader, new Position(13, 0, 10));
play(cue("walk", 23, 10));
run(1000);
assertThat(missed).isNotEmpty();
assertThat(world.get(partner, Footing.FALLS)).isZero(); }

@Test void oneThatIsAheadDoesNotGoBackOverAGap() {
pit(10, 12);
world.set(partner, new Position(14, 0, 10));
play(cue("walk", 9, 10), cue("jump", 12.5f, 10), cue("use", 15, 10));
run(200);
assertRepeats(leader, partner); }

@Test void anActionInTheAirIsRepeatedAtTheLanding() {
run(1);
world.offer(new Steer(leader, 1, 0, true, Symbol.NONE));
run(18);
world.offer(new Steer(leader, 0, 0, false, ACTIONS.get(0)));
run(100);
assertThat(acts).hasSize(2);
assertRepeats(leader, partner); }

@Test void theHammerGoesDownAChain() {
long third = world.spawn(Companion.of(partner), new Position(2, 0, 2));
world.offer(new Steer(leader, 0, 0, false, HAMMER));
run(1);
assertThat(acts.stream().map(Acted::agent)).containsExactlyInAnyOrder(leader, partner, third); }
}
