package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.internal.frame.Interest;
import dev.tactus.net.internal.frame.ReplicationFrame;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.session.SessionScratch;
import dev.tactus.net.internal.session.SessionTraffic;
import dev.tactus.net.transport.LinkConditions;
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
    private @Nullable Stage parts;
    private boolean begun;

    private record Stage(
            SharedReplication shared,
            SimulatedServer host,
            Interest everything,
            SessionScratch bench,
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
        if (!begun && !SimulatedServer.isServed(world)) {
            parts = gather(world);
        }
        begun = true;
        if (parts == null) {
            return;
        }
        poll();
        writeBaseline(parts);
        if (!clients.isEmpty()) {
            compare(clients.get(parts.random.nextInt(clients.size())), parts, world.tick());
        }
        parts.host.exchange();
    }

    /** On a link with any latency, all that a tick delivers was sent in earlier ones. So clients can take it in while the server captures. */
    void poll() {
        for (int i = 0; i < clients.size(); i++) clients.get(i).poll();
    }

    double bytesPerUpdate() {
        return sum(SessionTraffic::payloadBytes) / sum(SessionTraffic::updates);
    }

    double peakBytes() {
        return fold(each -> each.peakBytes, Math::max);
    }

    double bytesPerSecond() {
        return parts == null ? Double.NaN : sum(each -> each.bytes) / sum(each -> each.datagrams) * parts.rate;
    }

    double payloadSaved() {
        return 1 - (double) sentBytes / (double) everythingBytes;
    }

    private double sum(ToLongFunction<SessionTraffic> value) {
        return fold(value, Long::sum);
    }

    /** Without streams, since a console reads the metrics after each tick. */
    private double fold(ToLongFunction<SessionTraffic> value, LongBinaryOperator join) {
        long result = 0;
        for (int i = 0; parts != null && i < parts.host.server.peers.size(); i++) {
            Session session = parts.host.server.peers.get(i).session;
            if (session != null) result = join.applyAsLong(result, value.applyAsLong(session.traffic));
        }
        return (double) result;
    }

    private Stage gather(World world) {
        SharedReplication shared = world.read(SharedReplication.RESOURCE);
        SimulatedServer host = new SimulatedServer(world, conditions, false);
        while (clients.size() < host.viewers()) {
            clients.add(new ReplicaClient(host.connect(), "", List.of(), new ReplicaListener() {}));
        }
        while (baselines.size() < Math.min(COMPARED, host.viewers())) {
            baselines.add(new Session(Entities.NONE, 0, shared.settings.maxKnown(), shared.frame.number));
        }
        Interest everything = shared.interest.ofEverything();
        SessionScratch bench = new SessionScratch(
                shared.frame,
                shared.events,
                everything,
                host.server.schema,
                shared.settings.maxKnown() * Transport.MAX_BYTES / 2,
                true);
        // Room for all in range, so that no tick has to make it.
        baselines.forEach(baseline -> baseline.outgoing.state.reserve(16 * shared.settings.maxKnown()));
        return new Stage(shared, host, everything, bench, new SplittableRandom(world.seed()), world.ticksPerSecond());
    }

    /** Each is acknowledged at once and keeps nothing beyond the radius, so the comparison never flatters. */
    private void writeBaseline(Stage own) {
        if (baselines.isEmpty()) return;
        ReplicationFrame frame = own.shared.frame;
        own.everything.setRule(0, 0, own.shared.lowRadius, 1, false);
        int turn = (int) (attended / TICKS_PER_TURN % baselines.size());
        if (!clients.get(turn).isJoined()) return;
        Session baseline = baselines.get(turn);
        if (baseline.viewer() != clients.get(turn).entity()) {
            baseline.viewFrom(clients.get(turn).entity());
        }
        long before = baseline.traffic.payloadBytes();
        baseline.write(own.bench);
        baseline.acknowledge((int) frame.number, 0);
        long sent = payloadTo(baseline.viewer(), own);
        // The first two datagrams of a turn catch up on all that has happened since the last.
        if (attended++ % TICKS_PER_TURN >= 2 && sent >= sentBefore) {
            everythingBytes += baseline.traffic.payloadBytes() - before;
            sentBytes += sent - sentBefore;
        }
        sentBefore = sent;
    }

    private static long payloadTo(long viewer, Stage own) {
        for (int i = 0; i < own.host.server.peers.size(); i++) {
            Session session = own.host.server.peers.get(i).session;
            if (session != null && session.viewer() == viewer) return session.traffic.payloadBytes();
        }
        return 0;
    }

    private void compare(ReplicaClient client, Stage own, long tick) {
        ReplicationFrame frame = own.shared.frame;
        if (client.tick() < 0 || !frame.holds(client.entity())) {
            return;
        }
        float x = frame.coordinate(client.entity(), 0);
        float z = frame.coordinate(client.entity(), 2);
        for (int i = 0; i < frame.count(); i++) {
            long entity = frame.entityAt(i);
            float distance = Vector2f.distance(frame.coordinate(entity, 0), frame.coordinate(entity, 2), x, z);
            if (distance > FAR || entity == client.entity() || !frame.isPlaced(entity)) {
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
