package dev.tactus.scenarios;

import dev.tactus.net.transport.Transport;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** A connection that says what it was given, a message at each poll, and hears nothing. A message is a flag, a length and its bytes. */
final class Script implements Transport {
    private final ByteBuffer messages;
    private boolean opened;

    Script(byte[] messages) {
        this.messages = ByteBuffer.wrap(messages);
    }

    /** Notes what arrives over a real connection, as a script. */
    static Transport tap(Transport inner, ByteArrayOutputStream script) {
        return new Transport() {
            @Override
            public void poll(Receiver to) {
                inner.poll(new Receiver() {
                    @Override
                    public void opened(int peer) {
                        to.opened(peer);
                    }

                    @Override
                    public void received(int peer, boolean reliable, byte[] bytes, int length) {
                        script.writeBytes(ByteBuffer.allocate(3 + length)
                                .put((byte) (reliable ? 1 : 0))
                                .putChar((char) length)
                                .put(bytes, 0, length)
                                .array());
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
                inner.send(peer, reliable, bytes, length);
            }

            @Override
            public void drop(int peer) {
                inner.drop(peer);
            }

            @Override
            public void close() {
                inner.close();
            }
        };
    }

    boolean hasMore() {
        return messages.remaining() >= 3;
    }

    @Override
    public void poll(Receiver to) {
        if (!opened) to.opened(0);
        opened = true;
        if (!hasMore()) return;
        boolean reliable = (messages.get() & 1) == 1;
        byte[] bytes = new byte[Math.min(Math.min(messages.getChar(), MAX_BYTES), messages.remaining())];
        messages.get(bytes);
        to.received(0, reliable, bytes, bytes.length);
    }

    @Override
    public void send(int peer, boolean reliable, byte[] bytes, int length) {}

    @Override
    public void drop(int peer) {
        messages.position(messages.limit());
    }

    @Override
    public void close() {
        drop(0);
    }
}
