package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Teleport;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.Game.Foe;
import dev.tactus.net.Game.Player;
import dev.tactus.net.Game.Slot;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.transport.LinkConditions;
import java.util.Collections;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists, hierarchies, references and jumps, as a client has them. */
class StructureTest {
    private final Game game = new Game(new LinkConditions(0.1f, 0.02f, 0.1f, 0, 0.1f, 0));
    private final Player player = game.join("ann", "red", 0);
    private final ReplicaClient ann = player.client;

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 25, 700})
    void aListOfAnyLengthFollowsItsChanges(int length) {
        long chest = game.world.spawn(new Networked(), new Position(2, 0, 2), new Velocity(0.1f, 0, 0));
        for (int round = 0; round < 20; round++) {
            int count = round;
            game.world.set(
                    chest,
                    Slot.LIST,
                    IntStream.range(0, length + round % 2)
                            .mapToObj(i -> new Slot(Symbol.of("item " + i % 5), count, i / 3.0))
                            .toList());
            game.step(3);
        }
        game.step(90);

        assertThat(ann.find(chest).get(Slot.LIST)).hasSize(length + 1).isEqualTo(game.world.get(chest, Slot.LIST));
    }

    @Test
    void whatIsCarriedComesAndGoesWithItsCarrier() {
        long cart = game.world.spawn(new Networked(), new Position(43, 0, 0), new Velocity(0, 0, 1));
        long pole = game.world.spawn(new Networked(), new Attachment(cart, Symbol.NONE, new Vector3f(20, 1, 0)));
        long flag = game.world.spawn(
                new Networked(), new Attachment(pole, Symbol.NONE, new Vector3f(0, 2, 0)), new Foe(cart));
        game.step(90);
        assertThat(ann.find(flag).carrier()).isEqualTo(pole);
        assertThat(ann.find(flag).get(Foe.TYPE).entity()).isEqualTo(cart);
        assertThat(ann.find(flag)
                        .position(ann.viewTick(), new Vector3f())
                        .sub(ann.find(cart).position(ann.viewTick(), new Vector3f()))
                        .distance(20, 3, 0))
                .isLessThan(0.1f);

        game.world.set(cart, Position.X, 300);
        game.step(120);
        assertThat(ann.replicas()).map(Replica::entity).containsExactly(ann.entity());
    }

    @ParameterizedTest
    @ValueSource(floats = {3, 12, 30})
    void aTeleportIsNeverDrawnOffItsTwoEnds(float start) {
        for (int i = 0; i < 6; i++) game.world.spawn(new Networked(), new Position(4, 0, i));
        long zombie = game.world.spawn(new Networked(), new Position(start, 0, 0), new Velocity(0, 0, 1));
        game.step(60);
        game.world.offer(new Teleport(zombie, start - 30, 0, 2));
        for (int tick = 0; tick < 90; tick++) {
            game.step(1);
            for (double time : new double[] {ann.viewTick(), ann.tick() - 0.5, ann.tick() + 9}) {
                assertThat(ann.find(zombie).position(time, new Vector3f()).x).isIn(start, start - 30);
            }
        }
        assertThat(ann.find(zombie).get(Position.X)).isEqualTo(start - 30);
    }

    @Test
    void aRewindOfTheWorldTellsOnlyWhatDiffers() {
        long stays = game.world.spawn(new Networked(), new Position(2, 0, 0), new Velocity(0, 0, 3));
        long returns = game.world.spawn(new Networked(), new Position(3, 0, 0));
        game.step(30);
        Snapshot earlier = new Snapshot();
        game.world.save(earlier);
        long later = game.world.spawn(new Networked(), new Position(4, 0, 0));
        game.world.despawn(returns);
        game.step(90);
        player.told.clear();
        game.world.restore(earlier);
        game.step(30);

        assertThat(player.told).containsExactlyInAnyOrder("restored", "leave " + later, "enter " + returns);
        assertThat(ann.find(stays).position((double) game.world.tick(), new Vector3f()).z)
                .isCloseTo(game.world.get(stays, Position.Z), within(0.1f));
    }

    @Test
    void aNewBodyWithALargeListTakesTheIndexOfOneThatIsStillDrawn() {
        game.link.change(new LinkConditions(0.15f, 0.08f, 0, 0, 0, 0));
        for (int round = 0; round < 60; round++) {
            game.world.despawn(ann.entity());
            long body = game.world.spawn(new Viewer(), new Velocity(1, 0, 0));
            game.world.set(body, Slot.LIST, Collections.nCopies(60, new Slot(Symbol.NONE, round, 0.5)));
            game.server.seat("ann", body);
            game.step(30);
            assertThat(ann.find(body)).as("%s", ann.ending()).isNotNull();
        }
    }

    @Test
    void anEntityIsDrawnUntilTheViewReachesItsEnd() {
        long zombie = game.world.spawn(new Networked(), new Position(2, 0, 0));
        game.link.change(new LinkConditions(0.1f, 0.06f, 0, 0, 0, 0));
        game.step(200);
        game.world.despawn(zombie);
        long end = game.world.tick() + 1;
        for (int tick = 0; tick < 20; tick++) {
            game.step(1);
            assertThat(ann.find(zombie) != null).isEqualTo(ann.viewTick() < end);
        }
    }
}
