package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.World;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.server.ReplicationPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HordeTest {
    @TempDir
    Path folder;

    private static Priorities prioritiesOf(ScenarioLoader loader) {
        return ReplicationPlugin.settingsOf(loader.set("zombies", "0").load().newWorld())
                .priorities();
    }

    @Test
    @Tag("full")
    void theDefaultsMeetTheirTargets() {
        Scenario horde = Scenario.fromLibrary("horde").load();
        World world = horde.newWorld();
        horde.run(world);
        assertThat(world.metric("payloadSaved")).isBetween(0.92, 0.95);
        assertThat(world.metric("bytesPerUpdate")).isBetween(3.0, 5.0);
        assertThat(world.metric("nearError")).isLessThan(world.metric("farError"));
    }

    @Test
    void theLinkChangesWhatClientsSeeAndNeverTheWorld() {
        List<World> worlds = Stream.of("0", "0.7")
                .map(latency -> Scenario.fromLibrary("horde")
                        .set("zombies", "2000")
                        .set("latency", latency)
                        .set("loss", latency.replace("7", "1"))
                        .load()
                        .newWorld())
                .toList();
        worlds.forEach(world -> {
            while (world.tick() < 200) {
                world.step();
            }
        });
        assertThat(worlds.get(1).hash()).isEqualTo(worlds.get(0).hash());
        assertThat(worlds.get(1).metric("nearStaleness") - worlds.get(0).metric("nearStaleness"))
                .isBetween(0.33, 0.5);
    }

    @Test
    void operatorsNamesWorkAsFlagsAndInAServersOwnFile() throws IOException {
        assertThat(prioritiesOf(Scenario.fromLibrary("horde").set("ZombieUpdateDelta", "0.5")))
                .isEqualTo(new Priorities(6, 20, 45, 0.5f, true));
        Path file = Files.writeString(
                folder.resolve("server.ini"),
                "\uFEFF# A comment\r\nPVP=true\r\nZOMBIEUPDATEMAXHIGHPRIORITY = \"50\"\r\n#ZombieUpdateDelta=9\r\nlowRadius=60.0 ; far\r\n");
        assertThat(prioritiesOf(Scenario.fromLibrary("horde").set("replication.file", file.toString())))
                .isEqualTo(new Priorities(50, 20, 60, 0.7f, true));
        Files.writeString(file, "a=1\nZombieUpdateDelt=1");
        Outcome.of("check", "horde", "--set", "replication.file=" + file)
                .assertBadInput("server.ini:2:1", "did you mean \"ZombieUpdateDelta\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
replication.predicted=[skinChoice] | a list cannot be predicted
replication.events.arived={} | did you mean "arrived"
replication.events.arrived={range: 9} | only with "to: near"
replication.events.priorities={to: team} | cannot tell who gets it
replication.components.position=1 | positions are always replicated
replication.inputs=[priorities] | has no entity field
replication.inputs=[joined] | only the server gives
replication={teamOnly: [skin], ownerOnly: [skin]} | among teamOnly too
replication.maxHigh=-1 | found -1
stop.early=payloadSaved > 0.5 | payloadSaved
""")
    void aMistakeIsRefused(String setting, String message) {
        Outcome.of("check", "horde", "--set", setting).assertBadInput(message);
    }

    @Test
    void serveAndJoinExplainBadInput() {
        Outcome.of("serve", "crowd", "--settings", folder.resolve("radii"))
                .assertBadInput("it has nothing to replicate");
        Outcome.of("join", "nowhere", "--pin", "0", "--token", "t").assertBadInput("expected HOST:PORT");
        Outcome.of("join", "127.0.0.1:1", "--pin", "0", "--token", "t").assertBadInput("a pin is 64 hex digits");
    }

    private static String joined(List<String> command, String... flags) {
        return Outcome.of(Stream.concat(command.stream(), Stream.concat(Stream.of(flags), Stream.of("--json")))
                        .toArray())
                .result();
    }

    private static double number(String json, String name) {
        return Double.parseDouble(json.replaceFirst("(?s).*\"" + name + "\":([^,}]+).*", "$1"));
    }

    @Test
    @Tag("full")
    @Timeout(120)
    void aServerInAnotherProcessIsJoinedDirectlyAndThroughABadRelay() throws Exception {
        Path recording = folder.resolve("served");
        Process server = new ProcessBuilder(Outcome.inAnotherProcess(
                        "serve",
                        "horde",
                        "--set",
                        "zombies=3000",
                        "--set",
                        "players=2",
                        "--keys",
                        folder.resolve("keys"),
                        "--record",
                        recording,
                        "--ticks",
                        3000))
                .redirectError(folder.resolve("log").toFile())
                .start();
        try {
            List<String> join = new ArrayList<>(List.of(server.inputReader()
                    .lines()
                    .filter(line -> line.contains("tactus join"))
                    .findFirst()
                    .orElseThrow()
                    .strip()
                    .split(" ", -1)));
            join.remove(0);
            String direct = joined(join, "--bots", "5", "--seconds", "2");
            assertThat(number(direct, "entitiesKnown")).isGreaterThan(30);
            try (Relay relay = new Relay(Integer.parseInt(join.get(1).replaceFirst(".*:", "")), 700, 0.05)) {
                join.set(1, "127.0.0.1:" + relay.port());
                String relayed = joined(join, "--seconds", "8");
                assertThat(number(relayed, "disconnects")).isZero();
                assertThat(number(relayed, "entitiesKnown")).isGreaterThan(20);
            }
            server.toHandle().destroy();
            String hash = server.inputReader()
                    .lines()
                    .filter(line -> line.contains("hash"))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst(".*hash (\\w+).*", "$1");
            server.waitFor();
            assertThat(Outcome.of("replay", recording).result()).contains(hash);
        } finally {
            server.destroyForcibly();
        }
    }
}
