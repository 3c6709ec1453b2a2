package dev.tactus.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The test vectors of the protocol's page are what really crosses the wire. */
class ProtocolTest {
    private final List<String> lines = new ArrayList<>();
    private final List<String> toClient = new ArrayList<>();
    private final List<String> toServer = new ArrayList<>();
    private final SimulatedLink link = new SimulatedLink(1, new LinkConditions(0, 0));

    @Test
    void thePageHasEveryMessageOfItsConversation() throws IOException {
        NetTypes types = NetTypes.of(
                new Replicated(Game.Gold.TYPE, 0, Recipients.OWNER),
                new Replicated(Game.Slot.LIST, 0.5f),
                new Broadcast(Game.Press.TYPE, Recipients.OWNER),
                new PlayerInput(Game.Press.TYPE));
        World world = World.builder()
                .plugin(new ReplicationPlugin())
                .extend(ReplicationPlugin.TYPES, types)
                .build();
        ReplicaServer.attach(world, link.server(), Game.NAMED);
        ReplicaClient client = new ReplicaClient(
                new TappedTransport(link.connect(), toClient, toServer),
                "ann",
                types.records(),
                new ReplicaListener() {});
        long ann = world.spawn(new Viewer(), new Position(10, 0, 20), new Game.Gold(7));
        long chest = world.spawn(new Networked(), new Position(12, 0, 19));
        client.poll();
        exchange(world, client);

        world.set(chest, new Position(12.25f, 0.5f, 19));
        world.set(chest, Game.Slot.LIST, List.of(new Game.Slot(Symbol.of("rope"), 2, 1.5)));
        client.send(new Game.Press(ann, 5));
        client.say(Recipients.TEAM, "hi");
        exchange(world, client);

        world.despawn(chest);
        world.set(ann, Position.X, 40);
        client.advance(0, () -> client.input(new Game.Press(ann, -3)));
        exchange(world, client);

        assertThat(Files.readString(Path.of("../docs/protocol.md")).replace("\n    ", ""))
                .as(String.join("\n", lines))
                .contains("```text\n" + String.join("\n", lines) + "\n```");
    }

    private void exchange(World world, ReplicaClient client) {
        note("client ", toServer);
        world.step();
        client.poll();
        note("server ", toClient);
        note("client ", toServer);
    }

    private void note(String sender, List<String> messages) {
        messages.forEach(message -> lines.add(sender + message));
        messages.clear();
    }
}
