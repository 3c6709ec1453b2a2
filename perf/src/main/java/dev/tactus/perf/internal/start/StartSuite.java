package dev.tactus.perf.internal.start;

import dev.tactus.perf.internal.work.CustomMeasurement;
import dev.tactus.scenarios.cli.Main;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/** A whole process that runs a small scenario, against one that does nothing. */
public final class StartSuite {
    private static final String SCENARIO = """
        version: 1
        ticks: 300
        map: {rows: ["....#....", "....#....", "........."]}
        plugins: [navigation]
        prefabs:
          courier: {walker: {speed: 3}, goal: {x: 8.5, z: 0.5}}
        spawns:
          couriers: {prefab: courier, count: 6, at: anywhere}
        """;

    private StartSuite() {}

    /** The empty program. */
    public static final class Empty {
        private Empty() {}

        public static void main(String[] args) {
            // Starting and ending is all that is timed.
        }
    }

    public static List<CustomMeasurement> measurements() {
        return List.of(new CustomMeasurement("start", quick -> measure(quick ? 3 : 21)));
    }

    private static CustomMeasurement.Figures measure(int rounds) {
        try {
            Path folder = Files.createTempDirectory("tactus-bench");
            try {
                String scenario =
                        Files.writeString(folder.resolve("yard.yaml"), SCENARIO).toString();
                copyEmptyProgramTo(folder);
                ListStatistics ours = new ListStatistics();
                ListStatistics theirs = new ListStatistics();
                for (int round = 0; round < rounds; round++) {
                    ours.addValue(
                            nanosOf(System.getProperty("java.class.path"), Main.class.getName(), "run", scenario));
                    theirs.addValue(nanosOf(folder.toString(), Empty.class.getName()));
                }
                return new CustomMeasurement.Figures(
                        "empty-program", "ns", ours.getPercentile(50), theirs.getPercentile(50));
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** In a folder of its own, since opening a large jar is part of what Tactus costs. */
    private static void copyEmptyProgramTo(Path folder) throws IOException {
        String name = Empty.class.getName().replace('.', '/') + ".class";
        Files.createDirectories(folder.resolve(name).getParent());
        try (InputStream bytes = Empty.class.getResourceAsStream("/" + name)) {
            Files.copy(Objects.requireNonNull(bytes), folder.resolve(name));
        }
    }

    private static double nanosOf(String... classPathAndArguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp"));
        Collections.addAll(command, classPathAndArguments);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) throw new IOException(command + " failed: " + output);
        return (double) (System.nanoTime() - start);
    }
}
