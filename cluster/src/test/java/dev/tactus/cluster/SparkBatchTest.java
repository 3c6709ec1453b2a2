package dev.tactus.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.scenarios.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SparkBatchTest {
    /** It is on no class path but its jar's. One seed throws, and each run takes long enough to be cut off. */
    private static final String PLUGIN = """
            import dev.tactus.ecs.*;

            public class Dice implements Plugin {
                public String name() { return "dice"; }
                public void install(WorldBuilder world) {
                    world.metric("share", run -> {
                        java.util.concurrent.locks.LockSupport.parkNanos(100_000_000);
                        return 100 / (run.seed() - 7);
                    });
                }
            }
            """;

    private static final String SCENARIO = """
            version: 1
            ticks: 200
            params: {pace: {type: number, default: 3}}
            map: my yard.map
            plugins: [wander, dice]
            prefabs: {agent: {wander: {}, walker: {speed: $pace}}}
            spawns: {agents: {prefab: agent, count: 20, at: anywhere}}
            """;

    @TempDir
    Path folder;

    private Path pluginJar() throws IOException {
        String source = Files.writeString(folder.resolve("Dice.java"), PLUGIN).toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", System.getProperty("java.class.path"), source))
                .isZero();
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(folder.resolve("dice.jar")))) {
            out.putNextEntry(new JarEntry("Dice.class"));
            Files.copy(folder.resolve("Dice.class"), out);
            out.putNextEntry(new JarEntry("META-INF/services/dev.tactus.ecs.Plugin"));
            out.write("Dice".getBytes(StandardCharsets.UTF_8));
        }
        Files.delete(folder.resolve("Dice.class"));
        return folder.resolve("dice.jar");
    }

    private static long linesOf(Path file) throws IOException {
        return Files.exists(file) ? Files.readAllLines(file).size() : 0;
    }

    @Test
    @Timeout(420)
    void aBatchThatLosesAWorkerWritesTheFilesOfALocalOne() throws Exception {
        Path scenario = Files.writeString(folder.resolve("yard.yaml"), SCENARIO);
        Path map = Files.writeString(
                folder.resolve("my yard.map"), "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n.....\n");
        List<String> flags = List.of(
                scenario.toString(),
                "--plugin",
                pluginJar().toString(),
                "--sweep",
                "pace=1,2",
                "--seeds",
                "40",
                "--out");
        String[] local = Stream.of(
                        List.of("batch"), flags, List.of(folder.resolve("local").toString()))
                .flatMap(List::stream)
                .toArray(String[]::new);
        assertThat(Main.run(local, List.of(), new PrintWriter(new StringWriter()), new PrintWriter(new StringWriter())))
                .isEqualTo(1);

        Path journal = folder.resolve("spark/journal.txt");
        try (SparkCluster cluster = new SparkCluster(folder)) {
            Process doomed = cluster.startWorker("first");
            cluster.startWorker("second");
            Process driver = cluster.submit(
                    "driver", Stream.concat(flags.stream(), Stream.of("spark")).toList());
            while (driver.isAlive() && !Files.exists(journal)) Thread.sleep(20);
            Files.delete(map); // The executors must get both from the driver.
            Files.delete(scenario);
            while (driver.isAlive() && linesOf(journal) < 20) Thread.sleep(20);
            assertThat(doomed.descendants()).as(cluster.log("driver")).isNotEmpty();
            SparkCluster.kill(doomed);
            assertThat(linesOf(journal)).isLessThan(80);

            assertThat(driver.waitFor()).as(cluster.log("driver")).isEqualTo(1);
            assertThat(cluster.log("driver")).contains("Lost executor", "80 runs, 2 failed");
            assertASearchGivesTheFilesOfALocalOne(cluster);
        }
        assertThat(linesOf(journal)).isEqualTo(80);
        for (String file : List.of("runs.csv", "summary.json", "report.html")) {
            assertThat(folder.resolve("spark").resolve(file))
                    .hasSameBinaryContentAs(folder.resolve("local").resolve(file));
        }
    }

    private void assertASearchGivesTheFilesOfALocalOne(SparkCluster cluster) throws Exception {
        List<String> flags =
                List.of("search epidemic --set susceptible=100 --vary r0=1..4 --target attackRate=0.6 --budget 40 --out"
                        .split(" ", -1));
        String[] local = Stream.concat(
                        flags.stream(), Stream.of(folder.resolve("found-here").toString()))
                .toArray(String[]::new);
        assertThat(Main.run(local, List.of(), new PrintWriter(new StringWriter()), new PrintWriter(new StringWriter())))
                .isZero();
        Process driver = cluster.submit(
                "searcher",
                Stream.concat(flags.stream(), Stream.of("found-there")).toList());
        assertThat(driver.waitFor()).as(cluster.log("searcher")).isZero();
        for (String file : List.of("runs.csv", "summary.json", "report.html")) {
            assertThat(folder.resolve("found-there").resolve(file))
                    .hasSameBinaryContentAs(folder.resolve("found-here").resolve(file));
        }
    }
}
