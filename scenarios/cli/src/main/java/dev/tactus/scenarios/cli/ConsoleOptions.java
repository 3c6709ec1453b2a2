package dev.tactus.scenarios.cli;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.WebConsole;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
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

    @Nullable
    WebConsole attach(World world, String title) {
        Subcommand.within("--console-port", port, 0, 65_535);
        try {
            return off ? null : WebConsole.attach(world, title, new InetSocketAddress(host, port));
        } catch (IOException refused) {
            throw new BadInputException(
                    Place.of(host + ":" + port),
                    "cannot listen here (" + refused.getMessage() + "); give another --console-bind or --console-port");
        }
    }
}
