package dev.tactus.net.quic;

import dev.tactus.net.transport.Transport;
import java.io.IOException;
import java.net.InetSocketAddress;

/** A thread for QUIC, on which any number of servers and clients run. Its methods are for any thread. Closing it ends them all. */
public final class Quic implements AutoCloseable {
    /** This class names no type of Netty's in its fields and signatures, so it loads without Netty and can say what is missing. */
    private final NetworkThread thread;

    /** A server's end, and where it listens. */
    public record Listening(Transport transport, InetSocketAddress address) {}

    /**
     * Starts the thread.
     *
     * @throws QuicUnavailableException if Netty, or its native library for this system, cannot be loaded
     */
    public Quic() {
        try {
            io.netty.handler.codec.quic.Quic.ensureAvailability();
            thread = new NetworkThread();
        } catch (LinkageError missing) {
            throw new QuicUnavailableException(missing);
        }
    }

    /** Port 0 takes any free one. */
    public Listening listen(InetSocketAddress address, Identity identity, int maxConnections) throws IOException {
        return thread.listen(address, identity, maxConnections);
    }

    /** Returns at once. It talks only to a server whose certificate has this {@link Identity#pin()}. */
    public Transport connect(InetSocketAddress server, String pin) {
        if (!pin.matches("\\p{XDigit}{64}")) {
            throw new IllegalArgumentException("a pin is 64 hex digits");
        }
        return thread.connect(server, pin);
    }

    @Override
    public void close() {
        thread.close();
    }
}
