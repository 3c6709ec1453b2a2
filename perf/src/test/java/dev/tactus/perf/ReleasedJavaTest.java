package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The first release's Java snippets and examples, compiled against today's classes. The expected lines are what that
 * release printed. Those sources never change: where one fails, mend the product.
 */
@Tag("full")
class ReleasedJavaTest {
    private static final Path RELEASED = Path.of("src/test/released/1");

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile() throws IOException {
        try (Stream<Path> files = Files.walk(RELEASED)) {
            // Tests have no jars to put on a module path.
            Stream<String> sources = files.map(Path::toString)
                    .filter(name -> name.endsWith(".java") && !name.endsWith("module-info.java"));
            Stream<String> options =
                    Stream.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes.toString());
            runTool("javac", Stream.concat(options, sources).toArray(String[]::new));
        }
    }

    @Test
    void theReadmeThrowsABall() throws Exception {
        assertThat(run("Throw")).containsExactly("landed at tick 66");
    }

    @Test
    void systemsAndSnapshots() throws Exception {
        assertThat(run("SystemsPage"))
                .containsExactly("alive false, entities 1", "restored true", "refused", "failed in a system");
    }

    @Test
    void embeddingRecordingsAndBatches() throws Exception {
        assertThat(run("EmbeddingPage"))
                .containsExactly(
                        "agents 200",
                        "x 12, tenths drawn 115, still 0.0, walked 1, spawned 2, frame 2",
                        "the loop ended at tick 5",
                        "within 200",
                        "nearest 3",
                        "extended [word]",
                        "inputs 2",
                        "drawn 1",
                        "runs 60, failed 0");
    }

    @Test
    void dominion() throws Exception {
        assertThat(run("DominionPage")).containsSubsequence("flew 3", "stopped at 0.0, tick 1", "twin at 2");
    }

    @Test
    void navigationDecisionsIkAndTheProfiler() throws Exception {
        assertThat(run("AgentPages"))
                .containsExactly(
                        "clear false, wall at 30",
                        "ARRIVED, escaping false",
                        "UNREACHABLE",
                        "percent 100",
                        "root Hips",
                        "limps by 25 cm",
                        "profiled 1");
    }

    @Test
    void replicationAndTheViewer() throws Exception {
        List<String> lines = run("NetworkPages");

        assertThat(lines).hasSize(4).startsWith("health 70 at 3", "clients 1", "speed 2.5, heals 20.0");
        assertThat(lines.get(3)).startsWith("http://");
    }

    @Test
    void theServerExample() throws Exception {
        assertThat(run("example.server.Server")).endsWith("arrived in cell 14, 1");
    }

    @Test
    void theDominionExample() throws Exception {
        assertThat(run("example.dominion.Arrows")).containsExactly("swift landed", "slow is in column 4");
    }

    @Test
    void thePredictionExample() throws Exception {
        assertThat(run("example.prediction.Prediction"))
                .containsSubsequence("shows 17.5, has heard 12.0", "shows 12.0, has heard 12.0");
    }

    @Test
    void theFlockingExample() throws Exception {
        Path flocking = RELEASED.resolve("examples/flocking");
        String jar = folder.resolve("flocking.jar").toString();
        runTool(
                "jar",
                "cf",
                jar,
                "-C",
                classes.toString(),
                "example/flocking",
                "-C",
                flocking.toString(),
                "META-INF/services");

        String printed = ChildJvm.here()
                .run(List.of("run", flocking.resolve("flocking.yaml").toString(), "--plugin", jar));

        assertThat(printed).containsPattern("alignment +0\\.1051");
    }

    private static void runTool(String name, String... args) {
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages);
        int status = ToolProvider.findFirst(name).orElseThrow().run(out, out, args);
        assertThat(status).as(messages.toString()).isZero();
    }

    /** The programs write files where they start, and check the rest with {@code assert}. */
    private List<String> run(String main) throws IOException, InterruptedException {
        return ChildJvm.here().with("-ea").runIn(folder, classes, main).lines().toList();
    }
}
