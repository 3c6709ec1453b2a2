package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import dev.tactus.scenarios.viewer.console.RequestHandler;
import dev.tactus.scenarios.viewer.console.WebServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;

/**
 * Shows a running world in a browser, and lets a game master change it through its controls. It has one thread of its own, for which no tick
 * ever waits, and it takes the place of the world's probe. It needs {@code io.netty:netty-codec-http} on the class path.
 *
 * <pre>{@code
 * System.out.println(WebConsole.attach(world).address());
 * }</pre>
 */
public final class WebConsole implements AutoCloseable {
    private final LiveCapture capture;
    private final WebServer server;

    private WebConsole(LiveCapture capture, WebServer server) {
        this.capture = capture;
        this.server = server;
    }

    /**
     * On the world's thread. Listens on a free port of the loopback address.
     *
     * @throws UncheckedIOException if it cannot
     */
    public static WebConsole attach(World world) {
        try {
            return attach(world, "World", new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        } catch (IOException refused) {
            throw new UncheckedIOException(refused);
        }
    }

    /** On the world's thread. The console speaks plain HTTP, so beyond loopback it belongs on a trusted network or in a tunnel. */
    public static WebConsole attach(World world, String title, InetSocketAddress address) throws IOException {
        requireNetty();
        LiveCapture capture = new LiveCapture(world, title);
        try {
            return new WebConsole(
                    capture, new WebServer(capture, new RequestHandler(world, capture.controls), address));
        } catch (IOException | RuntimeException failure) {
            capture.close();
            throw failure;
        }
    }

    /** Any thread. What to open in a browser. It holds a random token, and whoever has it is a game master. */
    public URI address() {
        return server.address();
    }

    /** On the world's thread. Tabs get their frames after each tick; a host whose world is paused calls this in its place. */
    public void refresh() {
        capture.serve();
    }

    /** On the world's thread, before the world is closed. Ends the console's thread. */
    @Override
    public void close() {
        if (server.stop()) capture.close();
    }

    private static void requireNetty() {
        try {
            Class.forName("io.netty.handler.codec.http.HttpServerCodec", false, WebConsole.class.getClassLoader());
        } catch (ClassNotFoundException missing) {
            throw new IllegalStateException(
                    "The web console needs Netty; add the dependency io.netty:netty-codec-http.", missing);
        }
    }
}
