package dev.tactus.scenarios.cli;

import dev.tactus.ecs.data.Entities;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.quic.QuicUnavailableException;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "join",
        description =
                "Join a server, as one client or as many bots, and report what arrives. \"tactus serve\" prints the whole command.")
final class JoinCommand extends Subcommand {
    private static final Pattern ADDRESS = Pattern.compile("\\[?([^\\[\\]]+?)]?:(\\d{1,5})");
    private static final int POLL_MILLIS = 5;
    private static final long SECOND = 1_000_000_000L;

    /** How many bots may be joining at once, since a handshake is dear. */
    private static final int AT_ONCE = 8;

    @Parameters(paramLabel = "ADDRESS", description = "HOST:PORT.")
    private String address = "";

    @Option(
            names = "--pin",
            required = true,
            paramLabel = "HEX",
            description = "The SHA-256 of the server's certificate.")
    private String pin = "";

    @Option(names = "--token", required = true, paramLabel = "TOKEN", description = "A join token.")
    private String token = "";

    @Option(
            names = "--bots",
            paramLabel = "N",
            description = "How many clients (default 1). Several need a token that names no player.")
    private int bots = 1;

    @Option(names = "--seconds", paramLabel = "N", description = "How long to stay once all have joined (default 10).")
    private long seconds = 10;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    private final List<ReplicaClient> clients = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        within("--bots", bots, 1, 4096);
        within("--seconds", seconds, 1, 1_000_000);
        InetSocketAddress server = server();
        try (Quic quic = startQuic()) {
            joinAll(quic, server);
            if (clients.stream().allMatch(ReplicaClient::isJoined)) {
                stay();
            }
            Map<String, Long> endings = clients.stream()
                    .flatMap(client -> client.ending().stream())
                    .collect(Collectors.groupingBy(cause -> cause, TreeMap::new, Collectors.counting()));
            endings.forEach((cause, count) -> note(
                    "tactus: " + (bots == 1 ? "" : count + " of the bots: ") + cause.replaceAll("\\p{Cntrl}", "?")));
            if (bots > 1 && endings.containsKey(ReplicaServer.REPLACED)) {
                note(
                        "tactus: this token names one player; for --bots, use one that the server printed when it started");
            }
            return endings.isEmpty() ? 0 : Main.FAILED;
        }
    }

    /** For {@code serve} too. */
    static Quic startQuic() {
        try {
            return new Quic();
        } catch (QuicUnavailableException missing) {
            throw new BadInputException(Place.of("tactus"), String.valueOf(missing.getMessage()));
        }
    }

    private InetSocketAddress server() {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw new BadInputException(Place.of(address), "expected HOST:PORT, as in 127.0.0.1:4433");
        }
        InetSocketAddress server = new InetSocketAddress(
                parts.group(1), (int) within("--port", Long.parseLong(parts.group(2)), 1, 65_535));
        if (server.isUnresolved()) {
            throw new BadInputException(Place.of(address), "this host is not known; check its name");
        }
        return server;
    }

    private void joinAll(Quic quic, InetSocketAddress server) throws InterruptedException {
        for (long joined = 0;
                joined < bots
                        && clients.stream().allMatch(client -> client.ending().isEmpty());
                joined = clients.stream().filter(ReplicaClient::isJoined).count()) {
            try {
                while (clients.size() < Math.min(bots, joined + AT_ONCE)) {
                    clients.add(
                            new ReplicaClient(quic.connect(server, pin), token, List.of(), new ReplicaListener() {}));
                }
            } catch (IllegalArgumentException wrong) {
                throw new BadInputException(
                        Place.of("tactus join"), wrong.getMessage() + "; copy the command that the server printed");
            }
            pollAll();
        }
    }

    private void stay() throws InterruptedException {
        note(
                bots == 1
                        ? "Joined as " + Entities.describe(clients.get(0).entity()) + "."
                        : "All " + bots + " bots have joined.");
        long[] datagrams = clients.stream().mapToLong(ReplicaClient::datagrams).toArray();
        long bytes = clients.stream().mapToLong(ReplicaClient::bytes).sum();
        long start = System.nanoTime();
        while (System.nanoTime() - start < seconds * SECOND && clients.stream().anyMatch(ReplicaClient::isJoined)) {
            pollAll();
        }
        double elapsed = (double) (System.nanoTime() - start) / SECOND;
        DoubleSummaryStatistics rates = IntStream.range(0, bots)
                .mapToDouble(i -> (double) (clients.get(i).datagrams() - datagrams[i]) / elapsed)
                .summaryStatistics();
        Map<String, Object> result = Json.object(
                "clients",
                bots,
                "disconnects",
                clients.stream().filter(client -> !client.isJoined()).count(),
                "seconds",
                elapsed,
                "datagramsPerSecond",
                rates.getAverage(),
                "slowestDatagramsPerSecond",
                rates.getMin(),
                "bytesPerSecond",
                (double) (clients.stream().mapToLong(ReplicaClient::bytes).sum() - bytes) / elapsed / bots,
                "entitiesKnown",
                clients.stream()
                        .mapToInt(client -> client.replicas().size())
                        .average()
                        .orElseThrow());
        if (json) {
            print(Json.line(result));
        } else {
            result.forEach((name, value) -> print("%-26s %s", name, Numbers.brief(((Number) value).doubleValue())));
        }
    }

    private void pollAll() throws InterruptedException {
        Thread.sleep(POLL_MILLIS);
        clients.forEach(ReplicaClient::poll);
    }
}
