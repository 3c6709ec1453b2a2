package dev.tactus.scenarios.cli;

import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.host.RealTimeLoop;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.ReplicationSettings;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.quic.Identity;
import dev.tactus.net.quic.Quic;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.net.server.PriorityFile;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.WebConsole;
import dev.tactus.scenarios.definition.bind.SourceMap;
import dev.tactus.scenarios.formats.text.Addresses;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description =
                "Run a scenario in real time until it is interrupted, with a web console, and for clients over QUIC if it replicates.")
final class ServeCommand extends Subcommand {
    private static final int STOP_SECONDS = 5;

    /** Connections beyond the clients, for those that are still joining. */
    private static final int SPARE_CONNECTIONS = 64;

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Mixin
    private ServerKeys keys = new ServerKeys();

    @Mixin
    private ConsoleOptions console = new ConsoleOptions();

    @Option(
            names = "--bind",
            paramLabel = "HOST",
            description = "The address to listen on (default loopback). 0.0.0.0 opens it to others.")
    private String host = InetAddress.getLoopbackAddress().getHostAddress();

    @Option(names = "--port", paramLabel = "N", description = "The UDP port (default any free one).")
    private int port;

    @Option(names = "--token-hours", paramLabel = "N", description = "How long the printed tokens last (default 24).")
    private long tokenHours = 24;

    // With "help", picocli asks for no scenario.
    @Option(
            names = "--token-for",
            paramLabel = "NAME",
            help = true,
            description =
                    "Serve nothing, and print a token for the player of this name. It is valid at once on a server with the same --keys.")
    private @Nullable String invited;

    @Option(names = "--game-master", description = "With --token-for, make it a game master's token.")
    private boolean gameMaster;

    @Option(
            names = "--settings",
            paramLabel = "F",
            description = "Priorities as key=value lines. A change of the file takes effect at once.")
    private @Nullable Path settingsFile;

    @Option(names = "--record", paramLabel = "F", description = "Write a recording, with the clients' inputs.")
    private @Nullable Path recordFile;

    /** The tick's thread must not wait for a terminal. */
    private final Queue<String> notes = new ConcurrentLinkedQueue<>();

    private final CountDownLatch finished = new CountDownLatch(1);
    /** The scenario that a game master has asked to restart with. */
    private final AtomicReference<@Nullable Scenario> next = new AtomicReference<>();

    private @Nullable WebConsole web;
    private volatile boolean stopping;
    private String lastSettings = "";

    @Override
    public Integer call() throws InterruptedException {
        within("--token-hours", tokenHours, 1, 1_000_000);
        if (invited != null) {
            print(tokenFor(invited));
            return 0;
        }
        if (gameMaster) {
            throw new BadInputException(Place.of("--game-master"), "it goes with --token-for NAME; add that");
        }
        next.set(options.load(this));
        within("--port", port, 0, 65_535);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stopAndWait));
        try {
            for (int run = 1; !stopping && next.get() != null; run++) {
                start(Objects.requireNonNull(next.getAndSet(null)), run);
            }
        } finally {
            out().flush();
            finished.countDown();
        }
        return 0;
    }

    private void start(Scenario scenario, int run) throws InterruptedException {
        lastSettings = "";
        try (World world = options.newWorld(scenario)) {
            if (settingsFile != null && !replicates(world)) {
                throw new BadInputException(
                        Place.of(scenario.name()),
                        "it has nothing to replicate, so --settings has no use; add the plugin \"replication\", and a prefab with \"viewer: {}\"");
            }
            if (settingsFile != null) {
                retune(world, settingsFile, ReplicationPlugin.settingsOf(world).priorities());
            }
            if (recordFile == null) serve(scenario, world);
            else record(scenario, world, run == 1 ? recordFile : numbered(recordFile, run));
        }
    }

    /** A recording holds one scenario, so each restart gets a file of its own. */
    private Path numbered(Path file, int run) {
        Path other =
                file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(\\.[^.]*)?$", "." + run + "$1"));
        note("The recording goes on in " + other);
        return other;
    }

    @SuppressWarnings("try") // The recording lasts for the block.
    private void record(Scenario scenario, World world, Path file) throws InterruptedException {
        List<Path> read =
                Stream.concat(scenario.files().stream(), keys.files().stream()).toList();
        options.outputs(read, settingsFile).open(file, "the recording").write(path -> {
            try (Subscription recording = world.record(path, scenario.attachments())) {
                serve(scenario, world);
            }
        });
    }

    private String tokenFor(String name) {
        JoinTokens tokens = keys.tokens();
        try {
            return tokens.issue(name, gameMaster ? Role.GAME_MASTER : Role.PLAYER, Duration.ofHours(tokenHours));
        } catch (IllegalArgumentException wrong) {
            throw new BadInputException(Place.of("--token-for"), String.valueOf(wrong.getMessage()));
        }
    }

    private static boolean replicates(World world) {
        return world.types().contains(Viewer.TYPE);
    }

    private void serve(Scenario scenario, World world) throws InterruptedException {
        try (WebConsole attached = console.attach(world, scenario, next::set)) {
            web = attached;
            if (web != null) print("The web console is at " + web.address());
            if (replicates(world)) replicate(scenario, world, ReplicationPlugin.settingsOf(world));
            else run(world, () -> {});
        }
    }

    private void replicate(Scenario scenario, World world, ReplicationSettings settings) throws InterruptedException {
        JoinTokens tokens = keys.tokens();
        Identity identity = keys.identity();
        try (Quic quic = JoinCommand.startQuic()) {
            Quic.Listening listening = listen(quic, identity, settings.maxClients() + SPARE_CONNECTIONS);
            try (ReplicaServer server = ReplicaServer.attach(
                    world, listening.transport(), new TokenAdmission(tokens, scenario, notes::add))) {
                port = listening.address().getPort();
                invite(listening.address(), identity, tokens);
                run(world, () -> watchSettings(world, settings.priorities()));
                printClients(server.clients());
            }
        }
    }

    private Quic.Listening listen(Quic quic, Identity identity, int connections) {
        try {
            return quic.listen(new InetSocketAddress(InetAddress.getByName(host), port), identity, connections);
        } catch (IOException refused) {
            throw new BadInputException(
                    Place.of(host + ":" + port),
                    "cannot listen here (" + refused.getMessage() + "); give another --bind or --port");
        }
    }

    private void invite(InetSocketAddress address, Identity identity, JoinTokens tokens) {
        String where = Addresses.reachable(address);
        if (address.getAddress().isAnyLocalAddress()) {
            note("From another machine, put this one's name in place of the loopback address.");
        }
        for (Role role : Role.values()) {
            print("To join as a " + TokenAdmission.nameOf(role) + ":");
            print("  tactus join " + where + " --pin " + identity.pin() + " --token "
                    + tokens.issue(role, Duration.ofHours(tokenHours)));
        }
        print("A character belongs to a token. For each further person: tactus serve --token-for NAME" + keys.flag());
    }

    private void run(World world, Runnable chore) throws InterruptedException {
        out().flush();
        long overruns = keepTime(world, chore);
        print("tick " + world.tick() + ", hash " + Numbers.hash(world.hash()) + ", " + overruns + " overruns");
    }

    private long keepTime(World world, Runnable chore) throws InterruptedException {
        long ticks = options.ticksOr(Long.MAX_VALUE);

        try (RealTimeLoop loop = RealTimeLoop.of(world).onFailure(failure -> stopping = true)) {
            world.listen(new WorldListener() {
                @Override
                public void afterTick() {
                    if (world.tick() >= ticks) {
                        loop.stop();
                        stopping = true;
                    }
                }
            });
            if (web != null) loop.through(web::advance);
            if (ticks > 0) loop.start();
            while (!stopping && next.get() == null && ticks > 0) {
                Thread.sleep(100);
                chore.run();
                for (String line = notes.poll(); line != null; line = notes.poll()) {
                    note(line);
                }
            }
            return loop.overruns();
        }
    }

    private void stopAndWait() {
        stopping = true;
        try {
            if (!finished.await(STOP_SECONDS, TimeUnit.SECONDS)) {
                note("tactus: the server did not stop in time");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void watchSettings(World world, Priorities first) {
        try {
            if (settingsFile != null) {
                retune(world, settingsFile, first);
            }
        } catch (BadInputException wrong) {
            note(wrong.getMessage() + " (the settings stay as they were)");
        }
    }

    private void retune(World world, Path file, Priorities first) {
        String state = file.toFile().lastModified() + " " + file.toFile().length();
        if (state.equals(lastSettings)) {
            return;
        }
        lastSettings = state;
        SourceMap source = new SourceMap(new Checker(new Mistakes()), Place.of(file));
        Priorities priorities =
                PriorityFile.apply(source.linesOf(TextFile.read(file, SourceMap.MAX_TEXT_MEBIBYTES)), first, source);
        source.stopIfRefused();
        if (world.offer(priorities)) {
            note("Now in force: " + priorities);
        } else {
            lastSettings = "";
        }
    }

    private void printClients(List<ClientStats> clients) {
        String row = "%-10s %10s %12s %12s %12s %14s %8s";
        if (!clients.isEmpty()) {
            print(row, "client", "datagrams", "bytes", "high", "low", "round trip ms", "loss");
        }
        for (ClientStats each : clients) {
            print(
                    row,
                    Entities.describe(each.entity()),
                    each.datagrams(),
                    each.bytes(),
                    each.highUpdates(),
                    each.lowUpdates(),
                    Numbers.brief(1000 * each.roundTrip()),
                    Numbers.brief(each.loss()));
        }
    }
}
