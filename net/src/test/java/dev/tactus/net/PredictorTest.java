package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Steer;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.Game.Player;
import dev.tactus.net.client.Predictor;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Predicted;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.systems.character.CharacterPlugin;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PredictorTest {
    private static final GridMap YARD = GridMap.of(30, 12, (column, row) -> column == 15 && row != 3);

    private final SplittableRandom random = new SplittableRandom(4);
    private Game game;
    private Predictor predictor;
    private Player ann;
    private Steer stick;

    private static WorldBuilder level(WorldBuilder builder) {
        return builder.resource(GridMap.RESOURCE, YARD).plugin(new CharacterPlugin());
    }

    private void start(LinkConditions link) {
        game = new Game(
                1,
                link,
                NetTypes.of(new Predicted(Runner.TYPE), new PlayerInput(Steer.TYPE), new Replicated(Solid.TYPE, 0)),
                PredictorTest::level);
        ann = game.join("ann", "red", 0, new Position(5, 0, 6), Runner.TYPE.defaults());
        World own = level(World.builder()).build();
        predictor = new Predictor(ann.client, own, own.spawn(Runner.TYPE.defaults()), Solid.TYPE);
        stick = new Steer(ann.client.entity(), 0, 0);
        ann.eachTick = () -> ann.client.input(stick);
        ann.eachFrame = predictor::update;
        game.step(60);
    }

    private void runAbout(int ticks) {
        for (int tick = 0; tick < ticks; tick += 6) {
            stick = new Steer(
                    stick.runner(),
                    random.nextFloat(-1, 1),
                    random.nextFloat(-1, 1),
                    random.nextInt(5) == 0,
                    Symbol.NONE);
            game.step(6);
        }
    }

    @Test
    void onASteadyLinkNothingIsEverCorrectedAmongWallsSolidsAndJumps() {
        start(new LinkConditions(0.3f, 0));
        game.world.spawn(new Networked(), new Position(7, 0, 6), Solid.TYPE.defaults());
        game.step(60);
        runAbout(1500);

        assertThat(predictor.meanCorrection()).isLessThan(1e-4);
    }

    @Test
    void jitterAndLossCostMillimetres() {
        start(new LinkConditions(0.15f, 0.03f, 0.05f, 0, 0, 0));
        runAbout(3000);

        assertThat(predictor.meanCorrection()).isLessThan(0.002);
    }

    @Test
    void theRunnerMovesBeforeTheServerKnowsAndEndsWhereTheServerHasIt() {
        start(new LinkConditions(0.6f, 0));
        stick = new Steer(stick.runner(), 1, 0);
        game.step(6);
        assertThat(predictor.position(new Vector3f()).x).isGreaterThan(5.1f);
        assertThat(game.world.get(stick.runner(), Position.X)).isEqualTo(5);

        game.world.set(stick.runner(), Position.Z, 6.5f);
        game.step(200);
        Position truth = game.world.get(stick.runner(), Position.TYPE);
        assertThat(truth.x()).isBetween(14f, 15f);
        assertThat(predictor.position(new Vector3f()).distance(truth.x(), truth.y(), truth.z()))
                .isLessThan(1e-4f);
        assertThat(predictor.meanCorrection()).isPositive();
    }
}
