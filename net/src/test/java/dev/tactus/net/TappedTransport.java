package dev.tactus.net;

import dev.tactus.net.transport.Transport;
import java.util.HexFormat;
import java.util.List;

/** Notes each message in hex, after "reliable" or "datagram". */
record TappedTransport(Transport inner, List<String> incoming, List<String> outgoing) implements Transport {
    private static String describe(boolean reliable, byte[] bytes, int length) {
        return (reliable ? "reliable " : "datagram ") + HexFormat.of().formatHex(bytes, 0, length);
    }

    @Override
    public void poll(Receiver to) {
        inner.poll(new Receiver() {
            @Override
            public void opened(int peer) {
                to.opened(peer);
            }

            @Override
            public void received(int peer, boolean reliable, byte[] bytes, int length) {
                incoming.add(describe(reliable, bytes, length));
                to.received(peer, reliable, bytes, length);
            }

            @Override
            public void closed(int peer, String cause) {
                to.closed(peer, cause);
            }
        });
    }

    @Override
    public void send(int peer, boolean reliable, byte[] bytes, int length) {
        outgoing.add(describe(reliable, bytes, length));
        inner.send(peer, reliable, bytes, length);
    }

    @Override
    public void drop(int peer) {
        inner.drop(peer);
    }

    @Override
    public double seconds() {
        return inner.seconds();
    }

    @Override
    public void close() {
        inner.close();
    }
}
