package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.formats.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void writeScenario() throws IOException {
        scenario = Samples.scenario(folder, "spawns:", "metrics: {all: total(count(arrived))}\nspawns:");
    }

    private Outcome record(String name, Object... more) {
        return Outcome.of(Stream.concat(Stream.of("run", scenario, "--record", folder.resolve(name)), Stream.of(more))
                .toArray());
    }

    private Outcome replay(String name, Object... more) {
        return Outcome.of(Stream.concat(Stream.of("replay", folder.resolve(name)), Stream.of(more))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--set pace=2 --seed 9",
                "--set stop.first=arrivals>0",
                "--set stop.never=tick<0",
                "--set stop.first=arrivals>0 --ticks 70",
                "--set invariants.none=arrivals==0"
            })
    void aReplayNeedsNoOtherFileAndEndsAsTheRunDid(String flags) throws IOException {
        Outcome plain = record("plain", (Object[]) flags.split(" "));
        Outcome json = record("json", (Object[]) (flags + " --json").split(" "));
        Files.delete(scenario);
        Files.delete(folder.resolve("my yard.map"));
        Outcome again = replay("plain", "--threads", 2);
        assertThat(List.of(again.status(), again.out())).containsExactly(plain.status(), plain.out());
        assertThat(again.err()).contains("matches the recording").endsWith(plain.err());
        assertThat(replay("json", "--json").out()).isEqualTo(json.out());
    }

    @Test
    void itStopsAtATickAndPrintsAnEntity() throws IOException {
        record("r", "--ticks", 400).result();
        Path trace = folder.resolve("t.csv");
        String expected =
                Outcome.of("run", scenario, "--ticks", 3, "--trace", trace).result();
        String x = Files.readAllLines(trace).stream()
                .filter(line -> line.startsWith("3,3,"))
                .findFirst()
                .orElseThrow()
                .split(",")[3];
        assertThat(replay("r", "--at", 3, "--entity", "others[1]", "--entity", "#9v1")
                        .result())
                .startsWith(expected)
                .containsPattern("(?s)entity #3\n  prefab +scout\n.*tactus.position.x +" + x
                        + "\n.*tactus.route.status +WALKING\n.*entity #9v1 is not alive");
        assertThat(replay("r", "--at", 350).result())
                .isEqualTo(Outcome.of("run", scenario, "--ticks", 350).result());
        assertThat(replay("r", "--at", 401).err()).contains("It starts at tick 0 and ends at tick 400");
        replay("r", "--entity", "other").assertBadInput("did you mean \"others\"?");
    }

    @Test
    void whyListsOneEntitysReasons() {
        record("r", "--ticks", 100).result();
        assertThat(replay("r", "--why", "first").result())
                .containsPattern(
                        "^tick 0  #1  navigation.deliver: found a path .*\ntick \\d+  #1  navigation.progress: arrived.*\nyard: ");
        assertThat(replay("r", "--why", "all", "--json").result())
                .contains("\"entity\":4,\"system\":\"navigation.deliver\"");
    }

    @Test
    void diffNamesWhereTwoRunsPart() {
        record("a").result();
        record("same", "--threads", 3).result();
        record("slow", "--set", "prefabs.scout.walker.speed=1").result();
        record("narrow", "--set", "plugins.navigation.lanes=1", "--set", "rate=30")
                .result();
        assertThat(Outcome.of("diff", folder.resolve("a"), folder.resolve("same"))
                        .result())
                .contains("the same");
        Outcome slow = Outcome.of("diff", folder.resolve("a"), folder.resolve("slow"));
        assertThat(slow.status()).isEqualTo(1);
        assertThat(slow.out()).contains("from the start", "tactus.walker.speed of entity #2: 3.0 against 1.0");
        assertThat(Outcome.of("diff", folder.resolve("a"), folder.resolve("narrow"), "--json")
                        .out())
                .contains("\"same\":false", "the state of a resource");
    }

    @Test
    void whatIsNoRecordingIsRefused() throws IOException {
        replay("yard.yaml").assertBadInput("yard.yaml: this is not a Tactus recording");
        replay("none").assertBadInput("none: cannot read it: there is no such file");
        replay(".").assertBadInput("folder");
        record("yard.yaml").assertBadInput("this command reads it");
        record("r", "--save", folder.resolve("r")).assertBadInput("also the snapshot to save");
        try (World world = World.builder().build()) {
            world.record(folder.resolve("code"), Map.of());
        }
        replay("code").assertBadInput("built in code");
        assertThat(Outcome.of("diff", folder.resolve("code"), folder.resolve("code"))
                        .result())
                .contains("the same");
    }

    @Test
    void aHostsRecordingOfAScenarioReplaysOnTheCommandLine() throws IOException {
        Scenario yard = Scenario.fromFile(scenario).load();
        long hash;
        try (World world = yard.newWorld()) {
            world.record(folder.resolve("r"), yard.attachments());
            yard.runFor(world, 5);
            world.set(world.spawn(yard.prefab("scout")), new Position(1.5f, 0, 2.5f));
            yard.runFor(world, 50);
            hash = world.hash();
        }
        assertThat(replay("r").result()).contains("5 entities", Numbers.hash(hash));
    }

    @Test
    @Timeout(120)
    @Tag("full")
    void aRunThatIsKilledReplaysToItsLastWholeTick() throws Exception {
        Path file = folder.resolve("r");
        Process run = new ProcessBuilder(
                        Outcome.inAnotherProcess("run", scenario, "--ticks", Long.MAX_VALUE, "--record", file))
                .start();
        try {
            while (file.toFile().length() < 20_000 && run.isAlive()) {
                Thread.sleep(5);
            }
        } finally {
            run.destroyForcibly().waitFor();
        }
        Outcome cut = replay("r");
        assertThat(cut.status()).isEqualTo(1);
        Matcher last =
                Pattern.compile("cut short.* last whole tick, ([1-9]\\d+)").matcher(cut.err());
        assertThat(last.find()).as(cut.err()).isTrue();
        assertThat(cut.out())
                .isEqualTo(Outcome.of("run", scenario, "--ticks", last.group(1)).result());
    }
}
