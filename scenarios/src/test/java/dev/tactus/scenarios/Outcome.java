package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.scenarios.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a command did. */
record Outcome(int status, String out, String err) {
    static Outcome of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
        int status = Main.run(words, List.of(), new PrintWriter(out), new PrintWriter(err, true));
        return new Outcome(status, out.toString(), err.toString());
    }

    /** The words that run a command in a JVM of its own, with a small heap. */
    static List<String> inAnotherProcess(Object... args) {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-Xmx256m",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return Stream.concat(java, Stream.of(args)).map(String::valueOf).toList();
    }

    String result() {
        assertThat(status).as(err).isZero();
        return out;
    }

    void assertBadInput(String... parts) {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains(parts).doesNotContain("\tat ");
    }
}
