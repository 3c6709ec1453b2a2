package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Passes UDP between one client and a server on the loopback address, late and with losses. */
final class Relay implements AutoCloseable {
    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(2);
    private final SplittableRandom random = new SplittableRandom(8);

    Relay(int serverPort, int roundTripMillis, double loss) throws SocketException {
        timer.execute(() ->
                pass(new InetSocketAddress(InetAddress.getLoopbackAddress(), serverPort), roundTripMillis / 2, loss));
    }

    int port() {
        return socket.getLocalPort();
    }

    @Override
    public void close() {
        socket.close();
        timer.shutdownNow();
    }

    private void pass(SocketAddress server, int millis, double loss) {
        SocketAddress client = null;
        try {
            for (int i = 0; i < 1_000_000; i++) {
                DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
                socket.receive(packet);
                boolean down = packet.getSocketAddress().equals(server);
                client = down ? client : packet.getSocketAddress();
                packet.setSocketAddress(down ? client : server);
                if (random.nextDouble() >= loss) {
                    assertThat(timer.schedule(
                                            () -> {
                                                socket.send(packet);
                                                return packet;
                                            },
                                            millis,
                                            TimeUnit.MILLISECONDS)
                                    .isCancelled())
                            .isFalse();
                }
            }
        } catch (IOException | RejectedExecutionException closed) {
            assertThat(socket.isClosed()).isTrue();
        }
    }
}
