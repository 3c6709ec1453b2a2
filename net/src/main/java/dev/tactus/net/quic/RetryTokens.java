package dev.tactus.net.quic;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.function.LongSupplier;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * QUIC's address validation. A first packet is answered with a token and then forgotten, so a forged address costs the server no state. A token is
 * signed for one address, and lasts a few seconds.
 */
final class RetryTokens implements QuicTokenHandler {
    private static final int LIFE_SECONDS = 10;
    private static final int SIGNATURE_BYTES = 16;
    private static final int LONGEST_CONNECTION_ID = 20;

    /** A token is its expiry, its signature, and then the id of the connection that the client first asked for. */
    private static final int ID_OFFSET = Long.BYTES + SIGNATURE_BYTES;

    private final Mac mac;
    private final LongSupplier seconds;
    private final Handshakes handshakes;

    RetryTokens(LongSupplier seconds, Handshakes handshakes) {
        this.seconds = seconds;
        this.handshakes = handshakes;
        try {
            mac = Mac.getInstance("HmacSHA256");
            mac.init(KeyGenerator.getInstance("HmacSHA256").generateKey());
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every JDK has HMAC-SHA256", missing);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf connectionId, InetSocketAddress address) {
        long expiry = seconds.getAsLong() + LIFE_SECONDS;
        byte[] id = ByteBufUtil.getBytes(connectionId);
        out.writeLong(expiry).writeBytes(signature(expiry, address, id)).writeBytes(id);
        return true;
    }

    /** Netty drops a packet whose token is refused. A client that found no room sends it again. */
    @Override
    public int validateToken(ByteBuf token, InetSocketAddress address) {
        byte[] bytes = ByteBufUtil.getBytes(token);
        if (bytes.length <= ID_OFFSET) return -1;
        long expiry = ByteBuffer.wrap(bytes).getLong();
        boolean genuine = MessageDigest.isEqual(
                Arrays.copyOfRange(bytes, Long.BYTES, ID_OFFSET),
                signature(expiry, address, Arrays.copyOfRange(bytes, ID_OFFSET, bytes.length)));
        return genuine && seconds.getAsLong() <= expiry && handshakes.hasRoomFor(address.getAddress()) ? ID_OFFSET : -1;
    }

    @Override
    public int maxTokenLength() {
        return ID_OFFSET + LONGEST_CONNECTION_ID;
    }

    private byte[] signature(long expiry, InetSocketAddress address, byte[] id) {
        byte[] host = address.getAddress().getAddress();
        mac.update(ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES)
                .putLong(expiry)
                .putInt(address.getPort())
                .putInt(host.length)
                .flip());
        mac.update(host);
        return Arrays.copyOf(mac.doFinal(id), SIGNATURE_BYTES);
    }
}
