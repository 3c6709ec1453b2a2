package dev.tactus.perf.internal.net;

import dev.tactus.ecs.World;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.Hello;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.model.ReplicationSettings;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.transport.Transport;
import dev.tactus.perf.internal.work.Workload;

/** Whole ticks of a server for the {@link MovingCrowd}. The outcome is how many bytes it has sent. */
final class ServedCrowd implements Workload {
    static final int TICKS = 5;

    private final World world;
    private final PromptClients clients = new PromptClients();

    ServedCrowd(int threads) {
        ReplicationSettings usual = MovingCrowd.SETTINGS;
        world = MovingCrowd.builder()
                .threads(threads)
                .settings(new ReplicationSettings(
                        usual.priorities(),
                        usual.precision(),
                        usual.maxKnown(),
                        MovingCrowd.VIEWERS,
                        usual.inputRate()))
                .build();
        long[] viewers = new long[MovingCrowd.VIEWERS];
        MovingCrowd.spawn(world, viewers);
        for (long viewer : viewers) world.add(viewer, Viewer.TYPE);
        ReplicaServer.attach(world, clients, token -> Role.PLAYER);
    }

    @Override
    public void run() {
        for (int i = 0; i < TICKS; i++) world.step();
    }

    @Override
    public double outcome() {
        return (double) clients.bytes;
    }

    @Override
    public void close() {
        world.close();
    }

    /** Clients that decode nothing, and acknowledge each datagram three ticks later. */
    private static final class PromptClients implements Transport {
        private final BitWriter out = new BitWriter(MAX_BYTES);
        private long polls;
        private long bytes;

        @Override
        public void poll(Receiver server) {
            if (polls++ == 0) {
                for (int peer = 0; peer < MovingCrowd.VIEWERS; peer++) join(peer, server);
                return;
            }
            out.rewind(0).flag(true);
            out.write(polls - 3, Protocol.SEQUENCE_BITS);
            out.write(-1, Protocol.ACKED_BITS);
            out.flag(false);
            for (int peer = 0; peer < MovingCrowd.VIEWERS; peer++) {
                server.received(peer, false, out.bytes(), out.length());
            }
        }

        private void join(int peer, Receiver server) {
            new Hello(0, "player " + peer).write(out.rewind(0));
            server.opened(peer);
            server.received(peer, true, out.bytes(), out.length());
        }

        @Override
        public void send(int peer, boolean reliable, byte[] message, int length) {
            bytes += length;
        }

        @Override
        public void drop(int peer) {
            throw new IllegalStateException("The server has dropped client " + peer);
        }

        @Override
        public void close() {
            // It holds nothing.
        }
    }
}
