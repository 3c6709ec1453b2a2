package dev.tactus.systems.companion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.character.Footing;
import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Stop;
import dev.tactus.components.companion.Companion;
import dev.tactus.components.companion.Cue;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Acted;
import dev.tactus.components.smart.Deed;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.ObjectMissed;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.smart.SmartObjectPlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** A leader and its companion on a field, for tests to extend. */
abstract class Pair {
    static final List<Symbol> ACTIONS =
            Stream.of("use", "wave", "bow").map(Symbol::of).toList();
    static final Symbol HAMMER = Symbol.of("hammer");

    final World world = World.builder()
            .checked(true)
            .plugin(new CompanionPlugin())
            .extend(SmartObjectPlugin.DEEDS, new Deed("wave", 0.3f, false))
            .extend(SmartObjectPlugin.DEEDS, new Deed("bow", 0, false))
            .resource(GridMap.RESOURCE, GridMap.of(80, 20, (column, row) -> column == 70 && row > 3))
            .build();
    final long leader = world.spawn(Runner.TYPE.defaults(), new Position(6, 0, 10));
    final long partner =
            world.spawn(Companion.TYPE.builder().with(Companion.LEADER, leader).build(), new Position(3, 0, 12));
    final List<Acted> acts = new ArrayList<>();
    final List<ObjectMissed> missed = new ArrayList<>();

    Pair() {
        world.onEvent(Acted.TYPE, acts::add);
        world.onEvent(ObjectMissed.TYPE, missed::add);
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 30);
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step();
        }
    }

    void runUntil(BooleanSupplier done) {
        for (int i = 0; i < 3000 && !done.getAsBoolean(); i++) {
            world.step();
        }
        assertThat(done.getAsBoolean()).isTrue();
    }

    void play(Cue... cues) {
        world.add(leader, Cue.LIST);
        world.set(leader, Cue.LIST, List.of(cues));
    }

    static Cue cue(String action, float x, float z) {
        return new Cue(Symbol.of(action), x, z, Entities.NONE, 0);
    }

    static Cue board(long platform) {
        return new Cue(Deeds.JUMP, -0.8f, 0.5f, platform, 0);
    }

    List<Acted> actsOf(long agent) {
        return acts.stream().filter(act -> act.agent() == agent).toList();
    }

    float apart() {
        return Vector2f.distance(
                world.get(leader, Position.X),
                world.get(leader, Position.Z),
                world.get(partner, Position.X),
                world.get(partner, Position.Z));
    }

    void assertTogetherBeyond(float x) {
        runUntil(() -> world.get(partner, Position.X) > x && apart() < 1.5f);
        assertThat(world.get(partner, Footing.FALLS)).isZero();
    }

    void assertRepeats(long one, long other) {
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

    void pit(float from, float to) {
        world.spawn(Zone.rectangle(Zone.Rule.PIT, to - from, 20), new Position((from + to) / 2, 0, 10));
    }

    long ferry(float x, float way, float speed) {
        return world.spawn(
                new Solid(2.5f, 0.5f, 2.5f),
                new Platform(speed, 0.5f, false, 0),
                new Stop(way, 0, 0),
                new Position(x, -0.5f, 10));
    }
}
