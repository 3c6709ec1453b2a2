package dev.tactus.net.transport;

/**
 * One end of some connections, each to a peer with a number that is never used twice. A server's has any number of them, and a client's one. One thread at a
 * time calls it, and no call may block or keep the bytes that it is given.
 */
public interface Transport extends AutoCloseable {
    /** The most bytes of any message. */
    int MAX_BYTES = 1100;

    /** Hears what has arrived. The bytes are valid only during the call. */
    interface Receiver {
        void opened(int peer);

        void received(int peer, boolean reliable, byte[] bytes, int length);

        void closed(int peer, String cause);
    }

    /** Reports what has arrived since the last call. */
    void poll(Receiver receiver);

    /** A reliable message arrives once and in order, or else the connection closes. Any other may be lost, repeated or overtaken. */
    void send(int peer, boolean reliable, byte[] bytes, int length);

    /** Closes one connection, after the reliable messages that are under way. */
    void drop(int peer);

    /** Its clock, in seconds since any moment. A server reads it between ticks, to tell its own pause from a client's flood. */
    default double seconds() {
        return System.nanoTime() / 1e9;
    }

    @Override
    void close();
}
