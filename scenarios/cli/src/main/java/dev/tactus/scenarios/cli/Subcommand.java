package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.input.Place;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that gives an exit status, and prints with LF line ends on every system. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    protected final PrintWriter out() {
        return Objects.requireNonNull(spec).commandLine().getOut();
    }

    final PrintWriter err() {
        return Objects.requireNonNull(spec).commandLine().getErr();
    }

    /** Prints a line of the result. */
    protected final void print(String line) {
        out().append(line).append('\n');
    }

    protected final void print(String format, Object first, Object... more) {
        // It prints as the root locale does, and is the one for which the JDK loads no locale data.
        print(String.format(
                Locale.US,
                format,
                Stream.concat(Stream.of(first), Stream.of(more)).toArray()));
    }

    /** Prints a line that is no part of the result. */
    protected final void note(String line) {
        err().println(line);
    }

    /** Refuses a flag's value that is out of range. */
    protected static long within(String flag, long value, long min, long max) {
        return Primitives.parseWhole(Long.toString(value), min, max, Place.of(flag + " " + value), flag.substring(2));
    }
}
