package dev.tactus.perf.internal.start;

import dev.tactus.perf.internal.work.CustomMeasurement;
import dev.tactus.perf.internal.work.OtherBuild;
import dev.tactus.perf.internal.work.TemporaryScenario;
import dev.tactus.scenarios.cli.Main;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/** A whole run of a small scenario from the launcher, against the launcher of another build, or else against the same classes under plain {@code java}. */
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

    /** {@code baseline} is a runnable jar within the checkout of another build, or empty. */
    public static List<CustomMeasurement> measurements(String baseline) {
        return List.of(new CustomMeasurement(
                "start", quick -> TemporaryScenario.read(SCENARIO, file -> measure(file, baseline, quick ? 3 : 21))));
    }

    private static CustomMeasurement.Figures measure(Path scenario, String baseline, int rounds) {
        String classPath = System.getProperty("java.class.path");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> launcher = launcherAbove(Path.of(classPath.split(File.pathSeparator, -1)[0]));
        List<String> peer = OtherBuild.jarOf(baseline)
                .map(StartSuite::launcherAbove)
                .orElse(List.of(java, "-cp", classPath, Main.class.getName()));
        // The first run of a launcher may build.
        nanosOf(launcher, scenario);
        nanosOf(peer, scenario);
        ListStatistics ours = new ListStatistics();
        ListStatistics theirs = new ListStatistics();
        for (int round = 0; round < rounds; round++) {
            ours.addValue(nanosOf(launcher, scenario));
            theirs.addValue(nanosOf(peer, scenario));
        }
        return new CustomMeasurement.Figures(
                baseline.isEmpty() ? "java" : "baseline", "ns", ours.getPercentile(50), theirs.getPercentile(50));
    }

    private static List<String> launcherAbove(Path jar) {
        String name = File.separatorChar == '/' ? "tactus" : "tactus.cmd";
        for (Path folder = jar.toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(name))) {
                return List.of(folder.resolve(name).toString());
            }
        }
        throw new BadInputException(
                Place.of(jar), "no folder above it has the launcher; use the jar where it was built");
    }

    private static double nanosOf(List<String> program, Path scenario) {
        List<String> command = Stream.concat(program.stream(), Stream.of("run", scenario.toString()))
                .toList();
        try {
            long start = System.nanoTime();
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) throw new IOException(command + " failed: " + output);
            return (double) (System.nanoTime() - start);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
