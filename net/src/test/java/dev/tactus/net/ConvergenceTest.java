package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Teleport;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.Replay;
import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.skin.Skin;
import dev.tactus.net.skin.WearSkin;
import dev.tactus.net.transport.LinkConditions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvergenceTest {
    private static final LinkConditions BAD = new LinkConditions(0.7f, 0.1f, 0.2f, 0.1f, 0.1f, 20_000);

    @Test
    void aStoppedEntityConvergesThoughItsLastUpdateWasLost() {
        Lab lab = new Lab(0.2f, 0);
        List<Long> both = List.of(lab.spawn(0, 5, 2), lab.spawn(0, 30, 2));
        ReplicaClient client = lab.join();
        lab.step(50);
        lab.link.change(new LinkConditions(0.2f, 1));
        lab.step(10);
        both.forEach(entity -> lab.world.set(entity, Velocity.X, 0));
        lab.step(60);
        lab.link.change(new LinkConditions(0.2f, 0));
        lab.step(30);
        both.forEach(entity -> lab.assertSees(client, entity));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void afterAnyChurnOverABadLinkTheClientHasTheWorld(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Lab lab = new Lab(BAD, builder -> {});
        ReplicaClient client = lab.join();
        List<Long> live = new ArrayList<>();
        for (int tick = 0; tick < 600; tick++) {
            live.add(lab.spawn(random.nextFloat(-60, 60), random.nextFloat(-60, 60), random.nextFloat(-9, 9)));
            long entity = live.get(random.nextInt(live.size()));
            switch (random.nextInt(4)) {
                case 0 -> {
                    live.remove(entity);
                    lab.world.despawn(entity);
                }
                case 1 -> lab.world.remove(entity, Lab.Health.TYPE);
                default -> {
                    lab.world.add(entity, Lab.Health.TYPE);
                    lab.world.set(entity, new Lab.Health(random.nextInt(2), random.nextInt(), Symbol.of("gold")));
                }
            }
            lab.world.set(lab.viewer, Position.Z, (float) (20 * Math.sin(tick / 40.0)));
            lab.step(1);
        }
        live.forEach(entity -> lab.world.set(entity, Velocity.X, 0));
        lab.step(300);
        for (long entity : live) {
            if (lab.distance(entity) > 49.5) {
                assertThat(client.find(entity)).isNull();
            }
            if (lab.distance(entity) > 45) {
                continue;
            }
            lab.assertSees(client, entity);
            assertThat(client.find(entity).has(Lab.Health.TYPE)).isEqualTo(lab.world.has(entity, Lab.Health.TYPE));
            if (lab.world.has(entity, Lab.Health.TYPE)) {
                assertThat(client.find(entity).get(Lab.Health.TYPE)).isEqualTo(lab.world.get(entity, Lab.Health.TYPE));
            }
        }
        assertThat(client.replicas()).hasSizeGreaterThan(50).allMatch(replica -> lab.world.isAlive(replica.entity()));
    }

    @Test
    void allSidesAgreeOnASkinAndALateJoinerHasItAtOnce() {
        Lab lab = new Lab(BAD, builder -> {});
        lab.newViewer();
        lab.newViewer();
        ReplicaClient wearer = lab.join();
        ReplicaClient other = lab.join();
        long last = 0;
        for (int i = 0; i < 100; i++) {
            last = wearer.send(new WearSkin(
                    wearer.entity(),
                    Symbol.of(List.of("red", "green", "blue", "gold").get(i % 4))));
            lab.step(i % 3);
        }
        lab.step(300);
        Skin blue = new Skin(Symbol.of("blue"));
        assertThat(List.of(
                        lab.world.get(lab.viewer, Skin.TYPE),
                        wearer.find(lab.viewer).get(Skin.TYPE),
                        other.find(lab.viewer).get(Skin.TYPE)))
                .containsOnly(blue);
        assertThat(wearer.lastInputApplied()).isEqualTo(last);
        lab.told.clear();
        lab.join();
        lab.step(100);
        assertThat(lab.told).contains("enter #1 blue").noneMatch(line -> line.startsWith("change"));
    }

    @Test
    void aDatagramNamesTheLastInputWhoseEffectItShows() {
        Lab lab = new Lab(
                new LinkConditions(0.3f, 0.1f, 0.1f, 0, 0.1f, 0),
                builder -> builder.extend(ReplicationPlugin.INPUTS, new PlayerInput(Teleport.TYPE)));
        ReplicaClient client = lab.join();
        for (int i = 1; i < 200; i++) {
            client.send(new Teleport(lab.viewer, i, 0, 0));
            lab.step(1);
            assertThat(client.find(lab.viewer).get(Position.TYPE).x())
                    .isCloseTo((float) client.lastInputApplied(), within(0.03f));
        }
        assertThat(client.lastInputApplied()).isGreaterThan(150);
    }

    @Test
    void aReusedIdGivesALeaveAndThenAnEnter() {
        Lab lab = new Lab(0.7f, 0);
        long first = lab.spawn(1, 1, 0);
        lab.join();
        lab.told.clear();
        lab.world.despawn(first);
        lab.spawn(1, 1, 0);
        lab.step(60);
        assertThat(lab.told).containsExactly("leave #2", "enter #2v1");
    }

    @Test
    void sequenceNumbersWrap() {
        Lab lab = new Lab(new LinkConditions(0.2f, 0.05f, 0.1f, 0.1f, 0.1f, 0), builder -> builder.checked(false));
        long entity = lab.spawn(1, 1, 0);
        ReplicaClient client = lab.join();
        lab.step(65_450);
        for (int round = 0; round < 5; round++) {
            lab.world.set(entity, Position.X, round);
            lab.step(40);
            lab.assertSees(client, entity);
        }
        long sent = lab.stats().payloadBytes();
        lab.step(50);
        assertThat(lab.stats().payloadBytes())
                .as("acknowledgements still count")
                .isEqualTo(sent);
    }

    @Test
    void aClientThatReconnectsHasItsEntityBack() {
        Lab lab = new Lab(0.1f, 0);
        long second = lab.newViewer();
        lab.newViewer();
        lab.join();
        ReplicaClient client = lab.join();
        client.reconnect(lab.link.connect());
        assertThat(client.replicas()).isEmpty();
        lab.step(20);
        assertThat(client.entity()).isEqualTo(second);
        assertThat(client.replicas()).hasSize(3);
        assertThat(lab.server.clients()).hasSize(2);
    }

    @Test
    void aRestoreResynchronisesClients() {
        Lab lab = new Lab(0.2f, 0);
        long kept = lab.spawn(3, 3, 0);
        ReplicaClient client = lab.join();
        Snapshot snapshot = new Snapshot();
        lab.world.save(snapshot);
        lab.world.set(kept, Position.X, 9);
        lab.spawn(1, 1, 0);
        lab.step(30);
        lab.world.restore(snapshot);
        long namesake = lab.spawn(30, 1, 0);
        lab.step(30);
        lab.assertSees(client, kept);
        lab.assertSees(client, namesake);
        assertThat(client.replicas()).hasSize(3);
    }

    @Test
    void onlyRecordedInputsAffectTheSimulation(@TempDir Path folder) throws IOException {
        Lab lab = new Lab(BAD, builder -> {});
        try (Subscription recording = lab.world.record(folder.resolve("r"), Map.of())) {
            lab.join().send(new WearSkin(lab.viewer, Symbol.of("green")));
            lab.step(100);
            assertThat(recording).isNotNull();
        }
        World again = Lab.newWorld(builder -> {});
        try (Replay replay = Recording.open(folder.resolve("r")).replayIn(again)) {
            while (replay.step()) {
                assertThat(again.tick()).isPositive();
            }
        }
        assertThat(again.hash()).isEqualTo(lab.world.hash());
        assertThat(again.get(lab.viewer, Skin.TYPE).name().name()).isEqualTo("green");
    }

    @Test
    void aStalledClientDelaysNobody() {
        Lab lab = new Lab(0, 0);
        lab.newViewer();
        long entity = lab.spawn(0, 0, 0.1f);
        ReplicaClient stalled = lab.join();
        ReplicaClient other = lab.join();
        lab.clients.remove(stalled);
        for (int tick = 0; tick < 1000; tick++) {
            lab.step(1);
            assertThat(other.tick()).isEqualTo(lab.world.tick());
        }
        lab.world.set(entity, Velocity.X, 0);
        lab.clients.add(stalled);
        lab.step(3);
        lab.assertSees(stalled, entity);
    }
}
