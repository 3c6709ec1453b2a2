package dev.tactus.systems.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.character.Controls;
import dev.tactus.components.character.Fell;
import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Steer;
import dev.tactus.components.character.Stop;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharacterTest {
    private static final GridMap FIELD = GridMap.of(60, 20, (column, row) -> column == 50);

    private final List<Fell> falls = new ArrayList<>();
    private World world = on(FIELD);

    private World on(GridMap map) {
        World made = World.builder()
                .checked(true)
                .plugin(new CharacterPlugin())
                .resource(GridMap.RESOURCE, map)
                .build();
        made.onEvent(Fell.TYPE, falls::add);
        return made;
    }

    private long runner(float x, float y, float z) {
        return world.spawn(Runner.TYPE.defaults(), new Position(x, y, z));
    }

    private Position after(int ticks, long runner) {
        for (int i = 0; i < ticks; i++) {
            world.step();
        }
        return world.get(runner, Position.TYPE);
    }

    private static void assertAt(Position found, double x, double y, double z) {
        assertThat(new double[] {found.x(), found.y(), found.z()})
                .containsExactly(new double[] {x, y, z}, within(2e-3));
    }

    @Test
    void aJumpIsTheTextbookParabola() {
        long runner = runner(5, 0, 5);
        world.step();
        world.offer(new Steer(runner, 3, 0, true, Symbol.NONE));
        for (int tick = 1; tick <= 30; tick++) {
            double t = tick / 30.0;
            assertAt(after(1, runner), 5 + 5 * t, Math.max(0, 7 * t - 10 * t * t), 5);
        }
    }

    @Test
    void itSlidesAlongAWallAtAnySpeed() {
        long runner = world.spawn(Runner.TYPE.builder().with(Runner.SPEED, 100).build(), new Position(45, 0, 2));
        world.offer(new Steer(runner, 0.8f, 0.06f));
        assertAt(after(30, runner), 49.7, 0, 8);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.3, 10, 0.3", "0, 0.4, 7.7, 0", "1.5, 1, 7.7, 0", "1.8, 1, 10, 0"})
    void itStepsUpALowBoxPassesUnderAHighOneAndStopsAtOthers(float bottom, float height, double x, double y) {
        world.spawn(new Solid(6, height, 6), new Position(11, bottom, 5));
        long runner = runner(5, 0, 5);
        world.offer(new Steer(runner, 1, 0));
        assertAt(after(30, runner), x, y, 5);
    }

    @Test
    void aCeilingCutsAJumpShort() {
        world.spawn(new Solid(6, 0.1f, 6), new Position(5, 2, 5));
        long runner = runner(5, 0, 5);
        world.step();
        world.offer(new Steer(runner, 0, 0, true, Symbol.NONE));
        assertThat(IntStream.range(0, 30)
                        .mapToDouble(i -> after(1, runner).y())
                        .max()
                        .orElseThrow())
                .isCloseTo(0.3, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"30, 15, 2.5", "20, 9.833, 0"})
    void itClimbsASlopeUpToItsLimit(float maxSlope, double x, double y) {
        world = on(FIELD.withHeights((column, row) -> Math.max(0, column - 10) * 0.5f));
        long runner = world.spawn(Runner.TYPE.defaults(), new Position(5, 0, 5), new AgentClass(Symbol.NONE, maxSlope));
        world.offer(new Steer(runner, 1, 0));
        assertAt(after(60, runner), x, y, 5);
    }

    @Test
    void aFallEndsAtTheLastSafePoint() {
        world.spawn(Zone.rectangle(Zone.Rule.PIT, 4, 20), new Position(12, 0, 10));
        long runner = runner(5, 0, 5);
        world.offer(new Steer(runner, 1, 0));
        while (falls.isEmpty() && world.tick() < 100) {
            world.step();
        }
        assertThat(falls).singleElement().matches(fell -> fell.runner() == runner && fell.x() < 14);
        assertAt(after(0, runner), 9.6667, 0, 5);
    }

    @Test
    void aSafePointThatIsGoneGivesWayToTheNearestGround() {
        long runner = runner(11, 0, 5.5f);
        world.step();
        world.spawn(Zone.rectangle(Zone.Rule.PIT, 6, 20), new Position(13, 0, 10));
        assertAt(after(100, runner), 9.5, 0, 5.5);
        assertThat(falls).hasSize(1);
    }

    @Test
    void aPlatformCarriesItsRiderThereAndBack() {
        world.spawn(new Platform(5, 1, false, 0), new Stop(4, 3, 0), new Stop(4, 3, 10), new Position(10, 2, 5));
        long runner = runner(10.2f, 3, 5);
        assertAt(after(45, runner), 12.2, 4.5, 5);
        assertAt(after(75, runner), 14.2, 6, 10);
        assertAt(after(180, runner), 10.2, 3, 5);
    }

    @Test
    void noFallIsFastEnoughToPassAPlatform() {
        SplittableRandom random = new SplittableRandom(7);
        for (int trial = 0; trial < 100; trial++) {
            world = on(FIELD);
            long platform = world.spawn(
                    new Solid(1, 0.01f, 1),
                    new Platform(random.nextFloat(60), 0, false, 0),
                    new Stop(0, 500, 0),
                    new Position(5, 10, 5));
            long runner = runner(5, random.nextFloat(20, 60), 5);
            world.set(runner, Velocity.Y, -random.nextFloat(30, 3000));
            assertThat(after(60, runner).y()).isCloseTo(world.get(platform, Position.Y) + 0.01f, within(1e-3f));
            assertThat(world.get(runner, Footing.SOLID)).isEqualTo(platform);
        }
    }

    @Test
    void amongManyBoxesNoBodyEverGetsIntoOne() {
        SplittableRandom random = new SplittableRandom(7);
        List<Position> boxes = IntStream.range(0, 130)
                .mapToObj(i -> new Position(3 + i % 22 * 2.1f, 0, 2 + Math.floorDiv(i, 22) * 3f + random.nextFloat()))
                .toList();
        boxes.forEach(at -> world.spawn(new Solid(0.8f, 5, 0.8f), at));
        long runner = world.spawn(Runner.TYPE.builder().with(Runner.SPEED, 30).build(), new Position(1, 0, 1));
        int touches = 0;
        for (int tick = 0; tick < 2000; tick++) {
            if (tick % 10 == 0) {
                world.offer(new Steer(
                        runner, random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextBoolean(), Symbol.NONE));
            }
            Position at = after(1, runner);
            double gap = boxes.stream()
                    .mapToDouble(box -> Math.hypot(
                            Math.max(0, Math.abs(at.x() - box.x()) - 0.4),
                            Math.max(0, Math.abs(at.z() - box.z()) - 0.4)))
                    .min()
                    .orElseThrow();
            assertThat(gap).isGreaterThan(0.299);
            touches += gap < 0.301 ? 1 : 0;
        }
        assertThat(touches).isGreaterThan(100);
    }

    @Test
    void aWalkerGoesRoundPitsAndBoxes() {
        world.spawn(Zone.rectangle(Zone.Rule.PIT, 2, 12), new Position(10, 0, 6));
        world.spawn(new Solid(2, 1, 14), new Position(16, 0, 13));
        long runner = world.spawn(Runner.TYPE.defaults(), new Walker(5), new Goal(22, 15), new Position(5, 0, 5));
        assertAt(after(300, runner), 22, 0, 15);
        assertThat(falls).isEmpty();
    }

    @Test
    void controlsThatAreNoNumbersMoveNothing() {
        long runner = runner(5, 0, 5);
        world.set(runner, Controls.X, Float.NaN);
        assertAt(after(3, runner), 5, 0, 5);
    }
}
