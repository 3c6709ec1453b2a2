package dev.tactus.net.quic;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AddressValidationTest {
    private static final InetSocketAddress HERE = new InetSocketAddress(InetAddress.getLoopbackAddress(), 4000);

    private final Handshakes handshakes = new Handshakes();
    private long seconds;
    private final RetryTokens tokens = new RetryTokens(() -> seconds, handshakes);

    private ByteBuf tokenFor(InetSocketAddress address) {
        ByteBuf token = Unpooled.buffer();
        tokens.writeToken(token, Unpooled.wrappedBuffer(new byte[20]), address);
        return token;
    }

    /** Only a number here. Nothing is sent to it. */
    private static InetAddress host(int number) throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 1, (byte) (number >> 8), (byte) number});
    }

    @Test
    void aTokenHoldsForOneAddressAndAFewSeconds() throws IOException {
        ByteBuf token = tokenFor(HERE);
        assertThat(tokens.validateToken(token, HERE)).isPositive();
        assertThat(tokens.validateToken(token, new InetSocketAddress(HERE.getAddress(), 4001)))
                .isNegative();
        assertThat(tokens.validateToken(token, new InetSocketAddress(host(1), 4000)))
                .isNegative();
        for (int at = 0; at < token.readableBytes(); at++) {
            assertThat(tokens.validateToken(token.copy().setByte(at, token.getByte(at) ^ 1), HERE))
                    .isNegative();
            assertThat(tokens.validateToken(token.slice(0, at), HERE)).isNegative();
        }
        seconds = 11;
        assertThat(tokens.validateToken(token, HERE)).isNegative();
    }

    @Test
    void handshakesAreBoundedAndOneHostCannotTakeThemAll() throws IOException {
        List<Runnable> ends = new ArrayList<>();
        while (handshakes.hasRoomFor(host(0))) ends.add(handshakes.begin(host(0)));
        assertThat(tokens.validateToken(tokenFor(HERE), HERE)).isPositive();
        for (int other = 1; handshakes.hasRoomFor(host(other)); other++) ends.add(handshakes.begin(host(other)));
        assertThat(ends).hasSize(Handshakes.MOST);
        assertThat(tokens.validateToken(tokenFor(HERE), HERE)).isNegative();

        ends.forEach(Runnable::run);
        ends.forEach(Runnable::run);
        assertThat(handshakes.count()).isZero();
    }

    /** The header is that of RFC 9000, section 17.2. */
    @Test
    void aFirstPacketIsAnsweredWithASmallerRetry(@TempDir Path folder) throws IOException {
        ByteBuffer initial = ByteBuffer.allocate(1200)
                .put((byte) 0xC0)
                .putInt(1)
                .put((byte) 8)
                .putLong(42)
                .put((byte) 8)
                .putLong(43)
                .put((byte) 0)
                .putShort((short) (0x4000 | 1174));
        DatagramPacket answer = new DatagramPacket(new byte[1500], 1500);
        try (Quic quic = new Quic();
                DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            Quic.Listening server = quic.listen(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                    Identity.keptIn(folder.resolve("server.p12")),
                    1);
            socket.setSoTimeout(10_000);
            socket.send(new DatagramPacket(initial.array(), 1200, server.address()));
            socket.receive(answer);
        }

        assertThat(answer.getData()[0] & 0xF0)
                .as("a long header of the type Retry")
                .isEqualTo(0xF0);
        assertThat(answer.getLength()).isLessThan(200);
    }
}
