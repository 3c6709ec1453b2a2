package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.Batch;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's examples run as they are printed. */
class ManualTest {
    @TempDir
    Path folder;

    private static String firstBlock(String page, String language) throws IOException {
        Matcher block =
                Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(Files.readString(Path.of("..", page)));
        assertThat(block.find()).isTrue();
        return block.group(1);
    }

    @Test
    void theReadmesProgramIsShortAndPrintsWhatItSays() throws Exception {
        String program = firstBlock("README.md", "java");
        Path source = Files.writeString(folder.resolve("Throw.java"), program);
        String printed =
                ChildJvm.here().runMain(source.toString(), List.of(), 0).get(0).strip();
        assertThat(printed).startsWith("landed");
        assertThat(program).contains("// " + printed + "\n");
        assertThat(program.lines()).hasSizeLessThanOrEqualTo(25);
    }

    @Test
    @Tag("full")
    void theTutorialsBatchGivesTheAnswerThatItPrints() throws Exception {
        Path yard = Files.writeString(folder.resolve("yard.yaml"), firstBlock("docs/tutorial.md", "yaml"));
        String text = Batch.of(Scenario.fromFile(yard))
                .sweep("guards", "2", "4")
                .sweep("sight", "6", "12")
                .seeds(30)
                .run(folder.resolve("results"))
                .text();
        assertThat(text).contains(firstBlock("docs/tutorial.md", "text").lines().toList());
    }

    @Test
    void theScenarioPagesCouriersAllArrive() throws IOException {
        Scenario yard = exampleOf("docs/scenarios.md");
        World world = yard.newWorld();
        while (world.tick() < yard.ticks()) world.step();
        assertThat(world.metrics()).containsEntry("arrivals", 6.0);
    }

    @Test
    void theMeshPagesThievesClimbToTheTop() throws IOException {
        Scenario climb = exampleOf("docs/meshes.md");
        World world = climb.newWorld();
        climb.run(world);
        assertThat(world.tick()).isLessThan(climb.ticks());
        assertThat(world.get(1, Position.TYPE)).isEqualTo(new Position(16, 6.4f, 8));
    }

    @Test
    void theHierarchyPagesKnightIsSetDownBesideTheCart() throws IOException {
        Scenario ride = exampleOf("docs/hierarchy.md");
        World world = ride.newWorld();
        ride.run(world);
        assertThat(world.get(ride.entity("knight"), Position.X)).isBetween(1.99f, 2.01f);
        assertThat(world.get(ride.entity("knight"), Position.Z)).isBetween(-1.51f, -1.49f);
        assertThat(world.get(ride.entity("knight.sword"), Position.Y)).isBetween(0.7f, 1f);
    }

    @Test
    void theStudiesPagesGateHasItsFlow() throws IOException {
        Scenario gate = exampleOf("docs/studies.md");
        World world = gate.newWorld();
        gate.run(world);
        assertThat(world.metric("exits")).isEqualTo(80);
        assertThat(world.metric("flow")).isBetween(1.45, 1.55);
    }

    @Test
    void theIntentsPagesGuardIsInterrupted() throws IOException {
        Scenario round = exampleOf("docs/intents.md");
        World world = round.newWorld();
        round.run(world);
        assertThat(world.metric("interruptions"))
                .as("three visits and an order")
                .isEqualTo(4);
    }

    @Test
    void theModelPagesFireSpreadsAndLosesNoTree() throws IOException {
        Scenario forest = exampleOf("docs/models.md");
        World world = forest.newWorld();
        forest.run(world);
        assertThat(world.metric("burnt")).isGreaterThan(500).isEqualTo(1001 - world.metric("standing"));
    }

    @Test
    void theTutorialsRumourReachesEveryone() throws IOException {
        String page = Files.readString(Path.of("../docs/tutorial.md"));
        String text = page.substring(page.indexOf("`rumour.yaml`")).split("```(yaml)?")[1];
        Scenario rumour = Scenario.fromFile(Files.writeString(folder.resolve("rumour.yaml"), text))
                .load();
        World world = rumour.newWorld();
        rumour.run(world);
        assertThat(world.metric("informed")).isEqualTo(1);
        assertThat(world.tick()).isBetween(20L, 599L);
    }

    /** Each such command is followed by what it prints. */
    @ParameterizedTest
    @ValueSource(strings = {"docs/tutorial.md", "docs/experiments.md"})
    @Tag("full")
    void aSearchPrintsWhatThePageSays(String page) throws IOException {
        Matcher example = Pattern.compile("(?s)tactus (search [^\\n]*) --out \\w+\\n```\\s+```text\\n(.*?)```")
                .matcher(Files.readString(Path.of("..", page)));
        assertThat(example.find()).isTrue();
        StringWriter printed = new StringWriter();
        String[] words = Stream.concat(
                        Stream.of(example.group(1).split(" ", -1)), Stream.of("--out", folder.toString()))
                .toArray(String[]::new);
        Main.run(words, List.of(), new PrintWriter(printed), new PrintWriter(new StringWriter()));
        assertThat(printed.toString()).isEqualTo(example.group(2));
    }

    private Scenario exampleOf(String page) throws IOException {
        return Scenario.fromFile(Files.writeString(folder.resolve("example.yaml"), firstBlock(page, "yaml")))
                .load();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Game", "Server", "Client"})
    void theServerGuideShowsTheExampleThatIsBuiltAndRun(String name) throws IOException {
        assertThat(Files.readString(Path.of("../docs/server.md")))
                .contains(Files.readString(Path.of("../examples/coop/src/main/java/example/coop", name + ".java")));
    }
}
