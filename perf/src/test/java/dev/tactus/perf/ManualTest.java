package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's examples run as they are printed. */
class ManualTest {
    /** These tell of no one feature, or have a test of their own. */
    private static final Set<String> WITHOUT_EXAMPLE =
            Set.of("architecture.md", "protocol.md", "reference.md", "server.md", "validation.md");

    @TempDir
    Path folder;

    private static String firstBlock(String page, String language) throws IOException {
        Matcher block =
                Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(Files.readString(Path.of("..", page)));
        assertThat(block.find()).isTrue();
        return block.group(1);
    }

    @Test
    void theReadmesProgramIsShort() throws IOException {
        assertThat(firstBlock("README.md", "java").lines()).hasSizeLessThanOrEqualTo(25);
    }

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../docs"))) {
            return Stream.concat(
                    Stream.of(Path.of("../README.md")),
                    files.filter(file -> file.toString().endsWith(".md")))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    @Tag("full")
    void aPagesExamplesPrintWhatItSays(Path page) throws Exception {
        int checked = new ManualPage(page, folder).runExamples();
        if (!WITHOUT_EXAMPLE.contains(page.getFileName().toString())) {
            assertThat(checked).isPositive();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPagesLinksLeadSomewhere(Path page) throws IOException {
        Matcher link = Pattern.compile("]\\((?!https:)([^)#]*)#?([^)]*)\\)").matcher(Files.readString(page));
        while (link.find()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2).isEmpty()) continue;
            assertThat(Files.readAllLines(target).stream()
                            .filter(line -> line.startsWith("#"))
                            .map(line -> line.toLowerCase(Locale.ROOT)
                                    .replaceAll("^#+ |[^\\w -]", "")
                                    .replace(' ', '-')))
                    .as(link.group())
                    .contains(link.group(2));
        }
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
    void theModelPagesFireSpreadsAndLosesNoTree() throws IOException {
        Scenario forest = exampleOf("docs/models.md");
        World world = forest.newWorld();
        forest.run(world);
        assertThat(world.metric("burnt")).isGreaterThan(500).isEqualTo(1001 - world.metric("standing"));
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
