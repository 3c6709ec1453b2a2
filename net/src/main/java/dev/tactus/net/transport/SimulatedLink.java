package dev.tactus.net.transport;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;

/** A network in memory, with a clock of its own. The same seed and calls give the same losses and delays. Use it on one thread. */
public final class SimulatedLink {
    /** The messages a second that each direction has room for beforehand. */
    private static final int USUAL_RATE = 60;

    private final SplittableRandom random;
    private final End server = new End();
    private LinkConditions conditions;
    private double now;
    private int connections;

    /** The same seed and calls give the same losses and delays. */
    public SimulatedLink(long seed, LinkConditions conditions) {
        random = new SplittableRandom(seed);
        this.conditions = checked(conditions);
    }

    /** For what is sent from now on. */
    public void change(LinkConditions changed) {
        conditions = checked(changed);
    }

    /** Lets time pass. It has no other clock. */
    public void advance(double seconds) {
        now += seconds;
    }

    /** The server's end. */
    public Transport server() {
        return server;
    }

    /** A new client's end. */
    public Transport connect() {
        int reserve = 24 + (int) (USUAL_RATE * (conditions.latency() / 2 + conditions.jitter()));
        SimulatedChannel up = new SimulatedChannel(random.split(), reserve);
        SimulatedChannel down = new SimulatedChannel(random.split(), reserve);
        AtomicBoolean dropped = new AtomicBoolean();
        End client = new End();
        client.add(new Line(0, down, up, dropped));
        server.add(new Line(connections++, up, down, dropped));
        return client;
    }

    private static LinkConditions checked(LinkConditions conditions) {
        LinkConditions.TYPE.valuesOf(conditions);
        return conditions;
    }

    /** One end's side of a connection. */
    private static final class Line {
        final int peer;
        final SimulatedChannel in;
        final SimulatedChannel out;
        final AtomicBoolean dropped;
        boolean announced;

        Line(int peer, SimulatedChannel in, SimulatedChannel out, AtomicBoolean dropped) {
            this.peer = peer;
            this.in = in;
            this.out = out;
            this.dropped = dropped;
        }
    }

    private final class End implements Transport {
        private final List<Line> lines = new ArrayList<>();
        private final Int2ObjectMap<Line> byPeer = new Int2ObjectOpenHashMap<>();

        void add(Line line) {
            lines.add(line);
            byPeer.put(line.peer, line);
        }

        @Override
        public void poll(Receiver receiver) {
            for (int i = 0; i < lines.size(); i++) {
                Line line = lines.get(i);
                if (!line.announced) {
                    receiver.opened(line.peer);
                }
                line.announced = true;
                line.in.deliver(now, line.peer, receiver);
                if (line.dropped.get() && line.in.isDrained(now)) {
                    lines.remove(i--);
                    byPeer.remove(line.peer);
                    receiver.closed(line.peer, "the connection was closed");
                }
            }
        }

        @Override
        public void send(int peer, boolean reliable, byte[] bytes, int length) {
            Line line = byPeer.get(peer);
            if (line != null && !line.dropped.get()) {
                line.out.send(conditions, now, reliable, bytes, length);
            }
        }

        @Override
        public void drop(int peer) {
            Line line = byPeer.get(peer);
            if (line != null) {
                line.dropped.set(true);
            }
        }

        @Override
        public double seconds() {
            return now;
        }

        @Override
        public void close() {
            lines.forEach(line -> line.dropped.set(true));
        }
    }
}
