package dev.tactus.systems.companion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Steer;
import dev.tactus.components.character.Stop;
import dev.tactus.components.companion.Companion;
import dev.tactus.components.companion.Cue;
import dev.tactus.components.companion.TakeOver;
import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.ObjectMissed;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.character.MutableSpot;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GapTest extends Pair {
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
        assertThat(new MutableSpot().underfoot(world, partner))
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

    @ParameterizedTest
    @ValueSource(floats = {1.5f, 2, 3, 3.2f, 3.5f})
    void itNeverWalksIntoAGapThatItsTrailLiesBeyond(float width) {
        pit(10 - width / 2, 10 + width / 2);
        world.set(leader, new Position(13, 0, 10));
        play(cue("walk", 23, 10));
        run(1000);
        assertThat(missed).isNotEmpty();
        assertThat(world.get(partner, Footing.FALLS)).isZero();
    }

    @Test
    void oneThatIsAheadDoesNotGoBackOverAGap() {
        pit(10, 12);
        world.set(partner, new Position(14, 0, 10));
        play(cue("walk", 9, 10), cue("jump", 12.5f, 10), cue("use", 15, 10));
        run(200);
        assertRepeats(leader, partner);
    }
}
