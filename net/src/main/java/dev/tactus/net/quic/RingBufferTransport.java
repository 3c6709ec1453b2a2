package dev.tactus.net.quic;

import dev.tactus.net.transport.Transport;
import io.netty.channel.Channel;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.OneToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * A transport's two ring buffers, between its user's thread and the network's. Neither thread ever waits for the other. Datagrams may fill only half of a
 * ring, so that they never crowd a reliable message out, and the last eighth is kept for the starts and ends of connections.
 */
final class RingBufferTransport implements Transport {
    private static final String TOO_FAST = "messages came faster than they could be sent";

    private static final int OPENED = 1;
    private static final int RELIABLE = 2;
    private static final int DATAGRAM = 3;
    private static final int CLOSED = 4;

    /** In place of a reliable message that found no room. */
    private static final int OVERFLOWED = 5;

    /** The user's thread has these. */
    private final byte[] arrived = new byte[MAX_BYTES];

    private final MessageHandler teller = this::tell;
    private @Nullable Receiver receiver;

    /** The network's thread has these. */
    private final Int2ObjectMap<QuicConnection> connections = new Int2ObjectOpenHashMap<>();

    private final Queue<BooleanSupplier> untold = new ArrayDeque<>();
    private final Queue<QuicConnection> behind = new ArrayDeque<>();
    private final MessageHandler sender = this::forward;
    private int nextPeer;
    private @Nullable Channel socket;

    private final RingBuffer inbound;
    private final RingBuffer outbound;

    /** Whether even the end of a connection found no room. */
    private volatile boolean swamped;

    private volatile boolean closing;

    RingBufferTransport(int inboundBytes, int outboundBytes) {
        inbound = ring(inboundBytes);
        outbound = ring(outboundBytes);
    }

    @Override
    public void poll(Receiver to) {
        receiver = to;
        // A read stops where the ring wraps round.
        inbound.read(teller);
        inbound.read(teller);
    }

    @Override
    public void send(int peer, boolean reliable, byte[] bytes, int length) {
        if (!put(outbound, reliable ? RELIABLE : DATAGRAM, peer, bytes, length) && reliable) {
            end(OVERFLOWED, peer);
        }
    }

    @Override
    public void drop(int peer) {
        end(CLOSED, peer);
    }

    @Override
    public void close() {
        closing = true;
    }

    void own(Channel channel) {
        socket = channel;
    }

    int connectionCount() {
        return connections.size();
    }

    int add(QuicConnection connection) {
        connections.put(nextPeer, connection);
        return nextPeer++;
    }

    /** Each of these returns false if the user's thread has left no room. */
    boolean opened(int peer) {
        return put(inbound, OPENED, peer, arrived, 0);
    }

    boolean received(int peer, boolean reliable, byte[] bytes) {
        return put(inbound, reliable ? RELIABLE : DATAGRAM, peer, bytes, bytes.length);
    }

    /** Has a connection catch up in the next round. */
    void remind(QuicConnection connection) {
        behind.add(connection);
    }

    /** The messages that were still waiting are told first. */
    void closed(int peer, Collection<byte[]> waiting, String cause) {
        connections.remove(peer);
        waiting.forEach(bytes -> untold.add(() -> received(peer, true, bytes)));
        byte[] text = cause.getBytes(StandardCharsets.UTF_8);
        untold.add(() -> put(inbound, CLOSED, peer, text, Math.min(text.length, MAX_BYTES)));
    }

    /** Sends what is waiting. Returns false when the transport has been closed. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nobody is left to hear of a failure to close.
    boolean pump() {
        boolean last = closing;
        outbound.read(sender);
        outbound.read(sender);
        if (swamped) {
            swamped = false;
            forEachConnection(connection -> connection.close(TOO_FAST));
        }
        while (!untold.isEmpty() && untold.element().getAsBoolean()) {
            untold.remove();
        }
        if (!last) {
            for (int left = behind.size(); left > 0; left--) {
                behind.remove().catchUp();
            }
            return true;
        }
        forEachConnection(connection -> connection.close("the other side has left"));
        if (socket != null) {
            socket.close();
        }
        return false;
    }

    private void end(int kind, int peer) {
        if (!put(outbound, kind, peer, arrived, 0)) {
            swamped = true;
        }
    }

    /** Over a copy, since a connection may end meanwhile. */
    private void forEachConnection(Consumer<QuicConnection> action) {
        List.copyOf(connections.values()).forEach(action);
    }

    private void tell(int kind, MutableDirectBuffer buffer, int at, int size) {
        Receiver to = Objects.requireNonNull(receiver);
        int peer = buffer.getInt(at);
        int length = size - Integer.BYTES;
        buffer.getBytes(at + Integer.BYTES, arrived, 0, length);
        switch (kind) {
            case OPENED -> to.opened(peer);
            case CLOSED -> to.closed(peer, new String(arrived, 0, length, StandardCharsets.UTF_8));
            default -> to.received(peer, kind == RELIABLE, arrived, length);
        }
    }

    private void forward(int kind, MutableDirectBuffer buffer, int at, int size) {
        QuicConnection connection = connections.get(buffer.getInt(at));
        if (connection == null) {
            return;
        }
        byte[] bytes = new byte[size - Integer.BYTES];
        buffer.getBytes(at + Integer.BYTES, bytes);
        switch (kind) {
            case CLOSED -> connection.drop();
            case OVERFLOWED -> connection.close(TOO_FAST);
            default -> connection.send(kind == RELIABLE, bytes);
        }
    }

    private static boolean put(RingBuffer ring, int kind, int peer, byte[] bytes, int length) {
        int eighths = kind == DATAGRAM ? 4 : kind == RELIABLE ? 7 : 8;
        int at = ring.size() > ring.capacity() / 8 * eighths ? -1 : ring.tryClaim(kind, Integer.BYTES + length);
        if (at < 0) {
            return false;
        }
        ring.buffer().putInt(at, peer);
        ring.buffer().putBytes(at + Integer.BYTES, bytes, 0, length);
        ring.commit(at);
        return true;
    }

    private static RingBuffer ring(int bytes) {
        return new OneToOneRingBuffer(
                new UnsafeBuffer(ByteBuffer.allocateDirect(bytes + RingBufferDescriptor.TRAILER_LENGTH)));
    }
}
