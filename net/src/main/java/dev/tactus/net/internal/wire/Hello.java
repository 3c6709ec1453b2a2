package dev.tactus.net.internal.wire;

/**
 * A client's first message.
 *
 * @param key that of its last welcome, or 0
 */
public record Hello(long key, String token) {
    public static Hello read(BitReader in) {
        if (in.read(Byte.SIZE) != Protocol.HELLO) {
            throw new ProtocolException("the first message is no hello");
        }
        long version = in.read(Short.SIZE);
        if (version != Protocol.VERSION) {
            throw new ProtocolException("the client speaks protocol version " + version + ", and the server version "
                    + Protocol.VERSION + "; use the same release on both");
        }
        return new Hello(in.read(Long.SIZE), in.text());
    }

    public void write(BitWriter out) {
        out.write(Protocol.HELLO, Byte.SIZE);
        out.write(Protocol.VERSION, Short.SIZE);
        out.write(key, Long.SIZE);
        out.text(token);
    }
}
