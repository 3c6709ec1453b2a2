package example.prediction;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A client shows its own steps at once, though the server is 700 ms away, and gives way where the server differs. */
public final class Prediction {
    /** Only the server knows of it. */
    private static final float WALL = 12;

    record Step(@EntityRef long walker, @Range(min = -1, max = 1) float by) {
        static final EventType<Step> TYPE = EventType.of(MethodHandles.lookup(), "example.step", Step.class);
        static final LongField WALKER = TYPE.longField("walker");
        static final FloatField BY = TYPE.floatField("by");
    }

    private final NavigableMap<Long, Step> unconfirmed = new TreeMap<>();
    private final ReplicaClient client;

    private Prediction(ReplicaClient client) { this.client = client; }

    public static void main(String[] args) {
        SimulatedLink link = new SimulatedLink(1, new LinkConditions(0.7f, 0.05f));
        try (World world = World.builder().plugin(new ReplicationPlugin()).extend(ReplicationPlugin.INPUTS, new PlayerInput(Step.TYPE))
                        .system("step", Phase.MOVE, access -> access.reads(Step.TYPE).writes(Position.TYPE), Prediction::move).build();
                ReplicaServer server = ReplicaServer.attach(world, link.server(), token -> Role.PLAYER);
                ReplicaClient client = new ReplicaClient(link.connect(), "", List.of(Step.TYPE), new ReplicaListener() {})) {
            world.spawn(new Viewer());
            Prediction player = new Prediction(client);
            for (int steps = 0; steps < 200; steps += client.tick() < 0 ? 0 : 1) {
                world.step();
                link.advance(1.0 / world.ticksPerSecond());
                client.poll();
                player.play(steps);
            }
            System.out.println("round trip: " + Math.round(1000 * server.clients().get(0).roundTrip()) + " ms");
        }
    }

    private static void move(Tick tick) {
        Events steps = tick.events(Step.TYPE);
        for (int i = 0; i < steps.size(); i++) {
            long walker = steps.read(Step.WALKER)[i];
            tick.set(walker, Position.X, Math.min(WALL, tick.get(walker, Position.X) + steps.read(Step.BY)[i]));
        }
    }

    /** The prediction is the server's last word, plus each step that it had not applied by then. */
    private void play(int steps) {
        Replica own = client.find(client.entity());
        if (own == null) { return; }
        if (steps < 80) {
            Step step = new Step(client.entity(), 0.25f);
            unconfirmed.put(client.send(step), step);
        }
        unconfirmed.headMap(client.lastInputApplied(), true).clear();
        float heard = own.get(Position.TYPE).x();
        double shown = heard + unconfirmed.values().stream().mapToDouble(Step::by).sum();
        if (steps % 40 == 39) { System.out.printf(Locale.ROOT, "shows %.1f, has heard %.1f%n", shown, heard); }
    }
}
