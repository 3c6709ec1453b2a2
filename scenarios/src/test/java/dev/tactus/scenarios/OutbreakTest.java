package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.World;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Role;
import dev.tactus.net.quic.Identity;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.scenarios.outbreak.Item;
import dev.tactus.scenarios.outbreak.Survivor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutbreakTest {
    @TempDir
    Path folder;

    private static Map<String, Double> metricsOf(ScenarioLoader loader, int ticks) {
        try (World world = loader.load().newWorld()) {
            while (world.tick() < ticks) world.step();
            return world.metrics();
        }
    }

    @Test
    @Tag("full")
    void theDefaultsMeetTheirTargets() {
        Map<String, Double> metrics = metricsOf(Scenario.fromLibrary("outbreak"), 3600);

        assertThat(metrics.get("hitRate")).isGreaterThanOrEqualTo(0.99);
        assertThat(metrics.get("eventsLost")).isZero();
        assertThat(metrics.get("predictionError")).isPositive().isLessThanOrEqualTo(0.02);
        assertThat(metrics.get("kills")).isGreaterThan(50);
        assertThat(metrics.get("deaths")).isPositive();
    }

    @Test
    @Tag("full")
    void withoutTheRewindManyTrueShotsMiss() {
        assertThat(metricsOf(Scenario.fromLibrary("outbreak").set("rewind", "0"), 900)
                        .get("hitRate"))
                .isLessThan(0.8);
    }

    @Test
    void aShotFindsTheHitCapsulesOfARig() throws IOException {
        World world = RuleFiles.after(folder, 9, """
        map: {rows: [.........., ..........]}
        plugins: [rewind, ik, rules]
        variables: {low: -9, high: -9}
        prefabs: {dummy: {hitbox: {}, rigged: {rig: biped}}}
        spawns: {dummy: {prefab: dummy, at: [5, 1]}}
        inputs:
          - {tick: 3, shot: {x: 1, y: 0.3, z: 1, dx: 1, number: 1}}
          - {tick: 3, shot: {x: 1, y: 1.65, z: 1, dx: 1, number: 2}}
        rules:
          note: {on: shotEnded, steps: if shotEnded.number == 1 then low = shotEnded.part else high = shotEnded.part}
        """);

        assertThat(world.metric("low")).isNotNegative();
        assertThat(world.metric("high")).isNotNegative().isNotEqualTo(world.metric("low"));
    }

    @Test
    @Tag("full")
    void fourPlayersPlayOverQuic() throws IOException {
        Scenario outbreak = Scenario.fromLibrary("outbreak").load();
        Identity identity = Identity.keptIn(folder.resolve("server.p12"));
        List<Survivor> players = new ArrayList<>();
        try (World world = outbreak.newWorld();
                Quic quic = new Quic()) {
            Quic.Listening socket =
                    quic.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), identity, 4);
            ReplicaServer server = ReplicaServer.attach(world, socket.transport(), token -> Role.PLAYER);
            while (players.size() < 4) {
                players.add(new Survivor(
                        world,
                        quic.connect(socket.address(), identity.pin()),
                        "player " + players.size(),
                        new ReplicaListener() {}));
            }
            while (world.tick() < 1200) {
                world.step();
                LockSupport.parkNanos(6_000_000);
                players.forEach(player -> awaitNews(player.client, world));
                players.forEach(player -> player.play(1.0 / 30));
            }

            assertThat(server.connections()).hasSize(4);
            int shots = players.stream().mapToInt(Survivor::shots).sum();
            assertThat(shots).isGreaterThan(100);
            assertThat(players.stream().mapToInt(Survivor::hits).sum()).isGreaterThan(shots * 9 / 10);
            for (Survivor player : players) {
                assertThat(player.client.replicas())
                        .filteredOn(replica -> replica.has(Item.LIST))
                        .map(Replica::entity)
                        .containsExactly(player.client.entity());
            }
            players.forEach(Survivor::close);
        }
    }

    /** The game runs five times as fast as real time, so a short stall of the transport's thread would be a long outage. */
    private static void awaitNews(ReplicaClient client, World world) {
        client.poll();
        for (int i = 0; i < 250 && client.isJoined() && client.tick() < world.tick() - 2; i++) {
            LockSupport.parkNanos(1_000_000);
            client.poll();
        }
    }
}
