package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.internal.session.DatagramEncoder;
import dev.tactus.net.internal.session.Interest;
import dev.tactus.net.internal.session.ReplicationFrame;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import dev.tactus.net.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongBinaryOperator;
import java.util.function.ToLongFunction;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The simulated clients of one world. In each tick, one of them is compared with the truth. */
final class SimulatedClients implements Resettable {
    static final Resource<SimulatedClients> RESOURCE = Resource.observer("tactus.audience", SimulatedClients.class);

    /** In metres. They are fixed, so that runs with different priorities are measured alike. */
    private static final float NEAR = 10;

    private static final float FAR = 45;

    /** This many clients take turns to have a datagram of everything in range written too, which costs as much as dozens of their own. */
    private static final int COMPARED = 16;

    private static final int TICKS_PER_TURN = 32;

    final Tally near = new Tally();
    final Tally far = new Tally();
    private final LinkConditions conditions;
    private final List<ReplicaClient> clients = new ArrayList<>();
    private final List<Session> baselines = new ArrayList<>();

    /** The payload of the ticks that were compared: what was sent, and what everything would have taken. */
    private long sentBytes;

    private long everythingBytes;
    private long sentBefore;
    private long attended;

    private final Vector3f seen = new Vector3f();
    private @Nullable Parts parts;
    private boolean begun;

    private record Parts(
            SharedReplication shared,
            SimulatedLink link,
            ReplicaServer server,
            Interest everything,
            DatagramEncoder encoder,
            SplittableRandom random,
            int rate) {}

    /** Of the entities in one band. */
    static final class Tally {
        long known;
        long missing;
        double error;
        double staleness;

        long all() {
            return known + missing;
        }

        double meanError() {
            return error / known;
        }

        /** A missing entity counts as a metre off. */
        double viewError() {
            return (error + (double) missing) / (double) all();
        }

        double meanStaleness() {
            return staleness / known;
        }
    }

    SimulatedClients(LinkConditions conditions) {
        this.conditions = conditions;
    }

    @Override
    public void reset() {
        // Its clients stay connected, and are resynchronised like any others.
    }

    void attend(World world) {
        if (!begun && world.read(SharedReplication.RESOURCE).servers.isEmpty()) {
            parts = gather(world);
        }
        begun = true;
        if (parts == null) {
            return;
        }
        for (int i = 0; i < clients.size(); i++) {
            clients.get(i).poll();
        }
        writeBaseline(parts);
        if (!clients.isEmpty()) {
            compare(clients.get(parts.random.nextInt(clients.size())), parts, world.tick());
        }
        parts.link.advance(1.0 / parts.rate);
        parts.server.poll();
    }

    double bytesPerUpdate() {
        return sum(Session::payloadBytes) / sum(Session::updates);
    }

    double peakBytes() {
        return fold(Session::peakBytes, Math::max);
    }

    double bytesPerSecond() {
        return parts == null ? Double.NaN : sum(Session::bytes) / sum(Session::datagrams) * parts.rate;
    }

    double payloadSaved() {
        return 1 - (double) sentBytes / (double) everythingBytes;
    }

    private double sum(ToLongFunction<Session> value) {
        return fold(value, Long::sum);
    }

    /** Without streams, since a console reads the metrics after each tick. */
    private double fold(ToLongFunction<Session> value, LongBinaryOperator join) {
        long result = 0;
        for (int i = 0; parts != null && i < parts.server.peers.size(); i++) {
            Session session = parts.server.peers.get(i).session;
            if (session != null) result = join.applyAsLong(result, value.applyAsLong(session));
        }
        return (double) result;
    }

    private Parts gather(World world) {
        SharedReplication shared = world.read(SharedReplication.RESOURCE);
        SimulatedLink link = new SimulatedLink(world.seed(), conditions);
        Interest everything = shared.interest.ofEverything();
        BorrowedViewers assignment = new BorrowedViewers(world);
        ReplicaServer server = new ReplicaServer(world, link.server(), assignment, new Admission() {
            @Override
            public Role roleOf(String token) {
                return Role.PLAYER;
            }

            @Override
            public void joined(long viewer, Role role) {
                if (parts != null && baselines.size() < COMPARED) {
                    baselines.add(new Session(viewer, parts.encoder));
                }
            }
        });
        while (clients.size() < assignment.count()) {
            clients.add(new ReplicaClient(link.connect(), "", List.of(), new ReplicaListener() {}));
        }
        return new Parts(
                shared,
                link,
                server,
                everything,
                new DatagramEncoder(
                                shared.frame,
                                everything,
                                server.schema,
                                shared.settings.maxKnown() * Transport.MAX_BYTES / 2)
                        .repeating(),
                new SplittableRandom(world.seed()),
                world.ticksPerSecond());
    }

    /** Each is acknowledged at once and keeps nothing beyond the radius, so the comparison never flatters. */
    private void writeBaseline(Parts own) {
        if (baselines.isEmpty()) return;
        ReplicationFrame frame = own.shared.frame;
        own.everything.setRule(0, 0, own.shared.lowRadius, 1, false);
        Session baseline = baselines.get((int) (attended / TICKS_PER_TURN % baselines.size()));
        long before = baseline.payloadBytes();
        baseline.write(0);
        baseline.acknowledge((int) frame.number(), 0);
        long sent = payloadTo(baseline.viewer(), own);
        // The first two datagrams of a turn catch up on all that has happened since the last.
        if (attended++ % TICKS_PER_TURN >= 2 && sent >= sentBefore) {
            everythingBytes += baseline.payloadBytes() - before;
            sentBytes += sent - sentBefore;
        }
        sentBefore = sent;
    }

    private static long payloadTo(long viewer, Parts own) {
        for (int i = 0; i < own.server.peers.size(); i++) {
            Session session = own.server.peers.get(i).session;
            if (session != null && session.viewer() == viewer) return session.payloadBytes();
        }
        return 0;
    }

    private void compare(ReplicaClient client, Parts own, long tick) {
        ReplicationFrame frame = own.shared.frame;
        if (client.tick() < 0 || !frame.holds(client.entity())) {
            return;
        }
        for (int i = 0; i < frame.count(); i++) {
            long entity = frame.entityAt(i);
            float distance = Vector2f.distance(
                    frame.coordinate(entity, 0),
                    frame.coordinate(entity, 2),
                    frame.coordinate(client.entity(), 0),
                    frame.coordinate(client.entity(), 2));
            if (distance > FAR || entity == client.entity()) {
                continue;
            }
            Tally tally = distance <= NEAR ? near : far;
            Replica replica = client.find(entity);
            if (replica == null) {
                tally.missing++;
                continue;
            }
            tally.known++;
            tally.error += replica.position((double) tick, seen)
                    .distance(frame.coordinate(entity, 0), frame.coordinate(entity, 1), frame.coordinate(entity, 2));
            tally.staleness += (double) (tick - replica.tick()) / own.rate;
        }
    }
}
