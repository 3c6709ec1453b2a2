package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.perf.internal.cli.PerfMain;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The command line in a process of its own, on the tests' class path. */
record ChildJvm(Path javaHome, List<String> options) {
    static ChildJvm here() {
        return new ChildJvm(Path.of(System.getProperty("java.home")), List.of());
    }

    /** This JDK, and the one that {@code -Dtactus.otherJdk=DIR} names. */
    static List<ChildJvm> onEachJdk() {
        String other = System.getProperty("tactus.otherJdk", "");
        return other.isEmpty() ? List.of(here()) : List.of(here(), new ChildJvm(Path.of(other), List.of()));
    }

    ChildJvm with(String option) {
        return new ChildJvm(
                javaHome, Stream.concat(options.stream(), Stream.of(option)).toList());
    }

    /** The standard output of a command that must succeed. */
    String run(List<String> args) throws IOException, InterruptedException {
        return run(args, 0).get(0);
    }

    /** The standard output and error of a command that must end with this status. */
    List<String> run(List<String> args, int status) throws IOException, InterruptedException {
        return runMain(PerfMain.class.getName(), args, status);
    }

    /** {@code main} is a class, or a source file. */
    List<String> runMain(String main, List<String> args, int status) throws IOException, InterruptedException {
        return launch(new ProcessBuilder(), System.getProperty("java.class.path"), main, args, status);
    }

    /** The standard output of a program among further classes, which starts in this folder and must succeed. */
    String runIn(Path folder, Path classes, String main) throws IOException, InterruptedException {
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
        return launch(new ProcessBuilder().directory(folder.toFile()), classPath, main, List.of(), 0)
                .get(0);
    }

    private List<String> launch(ProcessBuilder builder, String classPath, String main, List<String> args, int status)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(javaHome.resolve("bin/java").toString()));
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, main));
        command.addAll(args);
        Path out = Files.createTempFile("tactus", ".out");
        Path err = Files.createTempFile("tactus", ".err");
        Process process = builder.command(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ended in time").isTrue();
            assertThat(process.exitValue()).as(Files.readString(err)).isEqualTo(status);
            return List.of(Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
