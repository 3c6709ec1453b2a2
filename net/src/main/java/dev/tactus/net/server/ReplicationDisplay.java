package dev.tactus.net.server;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Viewer;
import java.util.List;

/** The two circles, what is sent and the traffic in the viewer, and the priorities in the console. */
final class ReplicationDisplay {
    private static final Pen HIGH = new Pen("High-priority radius", Pen.Colour.RED, Pen.Style.LINE);
    private static final Pen LOW = new Pen("Low-priority radius", Pen.Colour.BLUE, Pen.Style.DASHED);
    private static final Pen SENT = new Pen("Sent in this tick", Pen.Colour.RED, Pen.Style.BOLD);
    private static final int MOST_ROWS = 256;

    private ReplicationDisplay() {}

    static List<Overlay> overlays() {
        return List.of(
                Overlay.of("Replication", Query.with(Viewer.TYPE, Position.TYPE), ReplicationDisplay::draw)
                        .limitedTo(32),
                Overlay.ofWorld(
                                "Traffic",
                                (world, none, canvas) -> listClients(world.read(SharedReplication.RESOURCE), canvas))
                        .asTable("Client", "kB/s", "Known", "Ping ms", "Loss %"));
    }

    static List<Control> controls() {
        return List.of(Control.of("Priorities", Priorities.TYPE)
                .in("Replication", "")
                .ask(Priorities.MAX_HIGH)
                .showing((world, none) -> world.read(SharedReplication.RESOURCE).maxHigh)
                .ask(Priorities.HIGH_RADIUS)
                .showing((world, none) -> world.read(SharedReplication.RESOURCE).highRadius)
                .ask(Priorities.LOW_RADIUS)
                .showing((world, none) -> world.read(SharedReplication.RESOURCE).lowRadius)
                .ask(Priorities.LOW_INTERVAL)
                .showing((world, none) -> world.read(SharedReplication.RESOURCE).lowInterval)
                .ask(Priorities.SPREAD)
                .showing((world, none) -> world.read(SharedReplication.RESOURCE).spread ? 1 : 0));
    }

    private static void draw(WorldView world, long viewer, Canvas canvas) {
        SharedReplication shared = world.read(SharedReplication.RESOURCE);
        float x = world.get(viewer, Position.X);
        float y = world.get(viewer, Position.Y);
        float z = world.get(viewer, Position.Z);
        canvas.pen(HIGH)
                .circle(x, y, z, shared.highRadius)
                .pen(LOW)
                .circle(x, y, z, shared.lowRadius)
                .pen(SENT);
        for (int server = 0; server < shared.servers.size(); server++) {
            List<Peer> peers = shared.servers.get(server).peers;
            for (int i = 0; i < peers.size(); i++) {
                Session session = peers.get(i).session;
                if (session != null && session.viewer() == viewer) flash(world, session, canvas);
            }
        }
    }

    private static void flash(WorldView world, Session session, Canvas canvas) {
        for (int i = 0; i < session.sentCount(); i++) {
            long sent = session.sent(i);
            if (world.has(sent, Position.TYPE)) {
                canvas.mark(world.get(sent, Position.X), world.get(sent, Position.Y), world.get(sent, Position.Z));
            }
        }
    }

    private static void listClients(SharedReplication shared, Canvas canvas) {
        for (int i = 0; i < shared.servers.size(); i++) {
            ReplicaServer server = shared.servers.get(i);
            for (int peer = 0; peer < Math.min(MOST_ROWS, server.peers.size()); peer++) {
                Session session = server.peers.get(peer).session;
                if (session != null) session.describe(canvas.row(), server.ticksPerSecond);
            }
        }
    }
}
