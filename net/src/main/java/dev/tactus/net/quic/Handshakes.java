package dev.tactus.net.quic;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** The connections of a server that have yet to open their stream. They are bounded, and take no room from those that have. It is for the network's thread. */
final class Handshakes {
    static final int MOST = 512;

    /** Once half of all are under way, one host gets no more than this, so that it cannot shut the others out. */
    static final int MOST_OF_A_HOST = 4;

    private static final int IPV6_NETWORK_BYTES = 8;

    private final Map<ByteBuffer, Integer> byHost = new HashMap<>();
    private int count;

    int count() {
        return count;
    }

    boolean hasRoomFor(InetAddress address) {
        return count < MOST / 2 || (count < MOST && byHost.getOrDefault(hostOf(address), 0) < MOST_OF_A_HOST);
    }

    /** Returns what ends it, which may be called any number of times. */
    Runnable begin(InetAddress address) {
        ByteBuffer host = hostOf(address);
        AtomicBoolean ended = new AtomicBoolean();
        byHost.merge(host, 1, Integer::sum);
        count++;
        return () -> {
            if (ended.getAndSet(true)) return;
            byHost.computeIfPresent(host, (unused, own) -> own == 1 ? null : own - 1);
            count--;
        };
    }

    /** With IPv6, one host has a whole network of addresses. */
    private static ByteBuffer hostOf(InetAddress address) {
        byte[] bytes = address.getAddress();
        return ByteBuffer.wrap(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }
}
