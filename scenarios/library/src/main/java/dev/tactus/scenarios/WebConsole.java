package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import dev.tactus.scenarios.viewer.console.RequestHandler;
import dev.tactus.scenarios.viewer.console.ServedScenario;
import dev.tactus.scenarios.viewer.console.TimeControl;
import dev.tactus.scenarios.viewer.console.WebServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
    private final TimeControl time;
    private final WebServer server;

    private WebConsole(
            World world, String title, InetSocketAddress address, String token, @Nullable ServedScenario scenario)
            throws IOException {
        capture = new LiveCapture(world, title);
        time = new TimeControl(world, capture);
        if (scenario != null) time.watch(scenario.invariants());
        try {
            server =
                    new WebServer(capture, new RequestHandler(world, capture.controls, time, scenario), address, token);
        } catch (IOException | RuntimeException failure) {
            time.close();
            capture.close();
            throw failure;
        }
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
        return new WebConsole(world, title, address, WebServer.newToken(), null);
    }

    /**
     * Like that, for one of a scenario's worlds. A game master can then also stop it on a condition, and ask for a restart.
     *
     * @param earlier the console that has been closed for a restart. This one gets its token, so its tabs come back
     * @param restart is given the scenario with its new params, on the console's thread
     */
    public static WebConsole attach(
            World world,
            Scenario scenario,
            InetSocketAddress address,
            @Nullable WebConsole earlier,
            Consumer<Scenario> restart)
            throws IOException {
        requireNetty();
        return new WebConsole(
                world,
                scenario.name(),
                address,
                earlier == null ? WebServer.newToken() : earlier.server.token,
                new ConsoleScenario(scenario, world, restart));
    }

    /** On the world's thread, in the place of {@link World#advance}. A game master can then stop, step and pace the world, and take it back. */
    public int advance(long elapsedNanos, BooleanSupplier done) {
        return time.advance(elapsedNanos, done);
    }

    /** On the world's thread. {@link #advance} then runs no tick until a game master goes on. */
    public void pause() {
        time.stop("");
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
        if (!server.stop()) return;
        time.close();
        capture.close();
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
