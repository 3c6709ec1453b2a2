package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.net.model.Joined;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import dev.tactus.net.transport.Transport;

/**
 * A server for clients that a plugin plays itself, over a simulated link. Each borrows a viewer, so nobody becomes an owner. Call {@link #exchange}
 * from a step of {@code afterEachTick}.
 */
public final class SimulatedServer {
    final ReplicaServer server;
    private final SimulatedLink link;
    private final int viewers;

    /** One that {@code announces} gives the world a {@link Joined} for each client. */
    public SimulatedServer(World world, LinkConditions conditions, boolean announces) {
        link = new SimulatedLink(world.seed(), conditions);
        BorrowedViewers assignment = new BorrowedViewers(world);
        viewers = assignment.count();
        server = new ReplicaServer(world, link.server(), assignment, token -> Role.PLAYER, announces);
    }

    /** Whether a world has a server. Simulated clients should then stay away. */
    public static boolean isServed(World world) {
        return !world.read(SharedReplication.RESOURCE).servers.isEmpty();
    }

    /** How many clients it has room for. */
    public int viewers() {
        return viewers;
    }

    /** A new client's end. Any token will do. */
    public Transport connect() {
        return link.connect();
    }

    /** Lets a tick pass on the link, and takes in what has arrived for the next. */
    public void exchange() {
        link.advance(1.0 / server.ticksPerSecond);
        server.poll();
    }
}
