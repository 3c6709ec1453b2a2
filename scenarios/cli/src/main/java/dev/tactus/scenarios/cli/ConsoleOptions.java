package dev.tactus.scenarios.cli;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.WebConsole;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for the web console. */
final class ConsoleOptions {
    @Option(
            names = "--console-bind",
            paramLabel = "HOST",
            description = "The address of the web console (default loopback). It speaks plain HTTP.")
    private String host = InetAddress.getLoopbackAddress().getHostAddress();

    @Option(names = "--console-port", paramLabel = "N", description = "Its TCP port (default any free one).")
    private int port;

    @Option(names = "--no-console", description = "Serve no web console.")
    private boolean off;

    @Option(names = "--paused", description = "Start with the world stopped, until a game master goes on.")
    private boolean paused;

    private @Nullable WebConsole last;

    /** After a restart, it has the same address as before. */
    @Nullable
    WebConsole attach(World world, Scenario scenario, Consumer<Scenario> restart) {
        Subcommand.within("--console-port", port, 0, 65_535);
        if (off && paused) {
            throw new BadInputException(
                    Place.of("--paused"), "only the console can start a stopped world; leave out --no-console");
        }
        if (off) return null;
        try {
            last = WebConsole.attach(world, scenario, new InetSocketAddress(host, port), last, restart);
        } catch (IOException refused) {
            throw new BadInputException(
                    Place.of(host + ":" + port),
                    "cannot listen here (" + refused.getMessage() + "); give another --console-bind or --console-port");
        }
        port = last.address().getPort();
        if (paused) last.pause();
        return last;
    }
}
