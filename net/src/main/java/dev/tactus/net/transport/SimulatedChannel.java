package dev.tactus.net.transport;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One direction of a simulated connection. Its messages wait in the order of their arrival, in buffers that are reused. */
final class SimulatedChannel {
    /** In seconds: how late a reordered datagram is, and the longest queue before a narrow line. */
    private static final double HOLD = 0.1;

    private static final double LONGEST_QUEUE = 0.2;
    private static final int MOST_RETRIES = 16;

    private final ObjectArrayList<Packet> waiting = new ObjectArrayList<>();
    private final ObjectArrayList<Packet> spare = new ObjectArrayList<>();
    private final SplittableRandom random;
    private double lineFreeAt;
    private double lastReliableAt;

    private static final class Packet {
        final byte[] bytes = new byte[Transport.MAX_BYTES];
        int length;
        boolean reliable;
        double arrival;
    }

    SimulatedChannel(SplittableRandom random, int reserve) {
        this.random = random;
        waiting.ensureCapacity(reserve);
        Stream.generate(Packet::new).limit(reserve).forEach(spare::add);
    }

    void send(LinkConditions link, double now, boolean reliable, byte[] bytes, int length) {
        if (!reliable && lineFreeAt - now > LONGEST_QUEUE) {
            return;
        }
        lineFreeAt = Math.max(now, lineFreeAt) + (link.bandwidth() > 0 ? length / link.bandwidth() : 0);
        if (reliable) {
            double arrival = arrival(link);
            // Each loss costs a round trip, and holds up all that comes after.
            for (int tries = 0; tries < MOST_RETRIES && random.nextFloat() < link.loss(); tries++) {
                arrival += link.latency() + HOLD;
            }
            lastReliableAt = Math.max(lastReliableAt, arrival);
            enqueue(lastReliableAt, true, bytes, length);
        } else if (random.nextFloat() >= link.loss()) {
            for (int copies = random.nextFloat() < link.duplication() ? 2 : 1; copies > 0; copies--) {
                enqueue(arrival(link) + (random.nextFloat() < link.reordering() ? HOLD : 0), false, bytes, length);
            }
        }
    }

    void deliver(double now, int peer, Transport.Receiver receiver) {
        while (!waiting.isEmpty() && waiting.get(0).arrival <= now + 1e-6) {
            Packet packet = waiting.remove(0);
            receiver.received(peer, packet.reliable, packet.bytes, packet.length);
            spare.push(packet);
        }
    }

    boolean isDrained(double now) {
        return now + 1e-6 >= lastReliableAt;
    }

    private double arrival(LinkConditions link) {
        return lineFreeAt + link.latency() / 2.0 + link.jitter() * random.nextDouble();
    }

    private void enqueue(double arrival, boolean reliable, byte[] bytes, int length) {
        Packet packet = spare.isEmpty() ? new Packet() : spare.pop();
        System.arraycopy(bytes, 0, packet.bytes, 0, length);
        packet.length = length;
        packet.reliable = reliable;
        packet.arrival = arrival;
        int at = waiting.size();
        while (at > 0 && waiting.get(at - 1).arrival > arrival) {
            at--;
        }
        waiting.add(at, packet);
    }
}
