package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.rewind.ViewTime;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.net.Game.Player;
import dev.tactus.net.Game.Press;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.InputFrame;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Relevance;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.systems.rewind.Cast;
import dev.tactus.systems.rewind.Rewind;
import dev.tactus.systems.rewind.RewindPlugin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LagCompensationTest {
    private final List<Long> hit = new ArrayList<>();
    private final List<Double> delays = new ArrayList<>();

    /** Each press is a shot along +Z, at the x that it gives in centimetres. */
    private Game range(float latency) {
        return new Game(1, new LinkConditions(latency, 0), NetTypes.of(), this::build);
    }

    private void build(WorldBuilder builder) {
        builder.resource(GridMap.RESOURCE, GridMap.of(200, 20, (column, row) -> false))
                .plugin(new RewindPlugin())
                .system(
                        "shoot",
                        Phase.DECIDE,
                        access -> Rewind.declare(access).reads(Press.TYPE).looksUp(ViewTime.TYPE),
                        tick -> {
                            Events presses = tick.events(Press.TYPE);
                            for (int i = 0; i < presses.size(); i++) {
                                long who = presses.read(Press.WHO)[i];
                                Cast shot = tick.scratch(Cast.SCRATCH)
                                        .from(who, presses.read(Press.NUMBER)[i] / 100f, 1, 1)
                                        .along(0, 0, 1, 18, 0);
                                tick.read(Rewind.RESOURCE).cast(shot, tick.get(who, ViewTime.TICK), tick);
                                hit.add(shot.target());
                                delays.add((double) tick.number() - tick.get(who, ViewTime.TICK));
                            }
                        });
    }

    private long shootAtARunner(Game game) {
        Player ann = game.join("ann", "red", 20, new ViewTime(0));
        long runner =
                game.world.spawn(Relevance.everywhere(), new Hitbox(), new Position(1, 0, 10), new Velocity(12, 0, 0));
        game.step(60);
        ann.eachTick = () -> ann.client.input(new Press(
                ann.client.entity(),
                Math.round(100 * ann.client.find(runner).position(ann.client.viewTick(), new Vector3f()).x)));
        game.step(200);
        return runner;
    }

    @Test
    void aShotAtWhatWasDrawnHitsAndReplays(@TempDir Path folder) throws IOException {
        Game game = range(0.2f);
        game.world.record(folder.resolve("range.recording"), Map.of());
        long runner = shootAtARunner(game);
        game.world.close();
        assertThat(hit).hasSizeGreaterThan(180).containsOnly(runner);

        List<Long> live = List.copyOf(hit);
        hit.clear();
        try (Replay replay = Recording.open(folder.resolve("range.recording")).replayIn(game.newWorld(this::build))) {
            while (replay.step()) assertThat(replay.difference()).isEmpty();
        }
        assertThat(hit).isEqualTo(live);
    }

    @Test
    void theRewindEndsAtItsSetting() {
        shootAtARunner(range(0.8f));

        assertThat(hit).hasSizeGreaterThan(150).containsOnly(Entities.NONE);
    }

    @Test
    void aClientCannotClaimMoreThanItsRoundTripExplains() {
        Game game = range(0);
        Player ann = game.join("ann", "red", 20, new ViewTime(0));
        game.step(30);
        WireSchema schema = new WireSchema(
                1,
                1,
                List.of(),
                game.world.inputTypes().stream()
                        .map(type -> WireType.of(type, 0))
                        .toList(),
                List.of(),
                List.of());
        InputFrame lie = new InputFrame(schema);
        lie.count = 1;
        lie.kinds[0] = game.world.inputTypes().indexOf(Press.TYPE);
        lie.cells[0] = ann.client.entity();
        lie.viewDelay = 14;
        BitWriter out = new BitWriter(99);
        out.write(0, 1 + Protocol.SEQUENCE_BITS + Protocol.ACKED_BITS);
        out.flag(true);
        out.write(game.world.tick() + 9, Protocol.SEQUENCE_BITS);
        out.flag(true);
        lie.write(out, schema);
        out.flag(false);
        ann.transport.send(0, false, out.bytes(), out.length());
        game.step(15);

        assertThat(delays).as("what the buffers at both ends can add").containsExactly(9.0);
    }
}
