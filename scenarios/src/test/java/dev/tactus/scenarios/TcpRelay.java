package dev.tactus.scenarios;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Passes connections on to another port of the loopback address, until it is told to cut them. */
final class TcpRelay implements AutoCloseable {
    private final ServerSocket listening = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private volatile boolean isCut;

    TcpRelay(int target) throws IOException {
        threads.submit(() -> {
            while (true) {
                Socket near = listening.accept();
                if (isCut) {
                    near.close();
                    continue;
                }
                Socket far = new Socket(InetAddress.getLoopbackAddress(), target);
                sockets.addAll(List.of(near, far));
                threads.submit(() -> pass(near, far));
                threads.submit(() -> pass(far, near));
            }
        });
    }

    int port() {
        return listening.getLocalPort();
    }

    void mend() {
        isCut = false;
    }

    /** New connections are cut too, until {@link #mend}. */
    void cut() throws IOException {
        isCut = true;
        for (Socket socket = sockets.poll(); socket != null; socket = sockets.poll()) socket.close();
    }

    @Override
    public void close() throws IOException {
        listening.close();
        cut();
        threads.shutdownNow();
    }

    private static long pass(Socket from, Socket to) throws IOException {
        try (to) {
            return from.getInputStream().transferTo(to.getOutputStream());
        }
    }
}
