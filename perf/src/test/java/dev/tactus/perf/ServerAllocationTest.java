package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Steer;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.skin.Skin;
import dev.tactus.net.skin.SkinPlugin;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import dev.tactus.systems.character.CharacterPlugin;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A served world with one player, whose client and link work between the ticks. */
class ServerAllocationTest {
    private final World world = World.builder()
            .plugin(new CharacterPlugin())
            .plugin(new SkinPlugin())
            .resource(GridMap.RESOURCE, GridMap.of(200, 20, (column, row) -> false))
            .extend(ReplicationPlugin.INPUTS, new PlayerInput(Steer.TYPE))
            .prefab(PLAYER, 1)
            .build();

    private static final Prefab PLAYER =
            Prefab.named("player").with(Viewer.TYPE, Runner.TYPE, Skin.TYPE).with(new Position(5, 0, 5));

    private final long player = world.spawn(PLAYER);
    private final SimulatedLink link = new SimulatedLink(8, new LinkConditions(0, 0));
    private final ReplicaServer server = ReplicaServer.attach(world, link.server(), Role::valueOf);
    private final ReplicaClient client =
            new ReplicaClient(link.connect(), "PLAYER", List.of(Steer.TYPE, Skin.TYPE), new ReplicaListener() {});
    private int round;

    @Test
    void aSteeringPlayerAllocatesNothing() {
        gate(() -> client.send(new Steer(player, round % 2, 0)));
        exchange();
        assertThat(client.lastInputApplied()).isEqualTo(round).isGreaterThanOrEqualTo(220);
        assertThat(world.get(player, Position.X)).isGreaterThan(10);
    }

    @Test
    void sendingANewNameAllocatesNothing() {
        gate(() -> world.set(player, new Skin(Symbol.of("skin " + round))));
        exchange();
        assertThat(client.find(player).get(Skin.TYPE).name().name()).isEqualTo("skin " + round);
    }

    private void gate(Runnable act) {
        for (int tick = 0; tick < 100 && client.tick() < 0; tick++) {
            world.step();
            exchange();
        }
        AllocationGate.check(Profiler.measure(world, 20, 200, () -> {
            exchange();
            round++;
            act.run();
        }));
        assertThat(server.clients()).hasSize(1);
    }

    private void exchange() {
        client.poll();
        link.advance(1.0 / 30);
    }
}
