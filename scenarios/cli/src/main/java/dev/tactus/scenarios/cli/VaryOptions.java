package dev.tactus.scenarios.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of a study that chooses its own settings. */
final class VaryOptions {
    @Option(
            names = "--vary",
            required = true,
            paramLabel = "KEY=LO..HI",
            description = "A param or dotted path, with LO..HI, LO..HI:STEP or choices A,B,C. Repeatable.")
    private List<String> ranges = new ArrayList<>();

    @Option(names = "--budget", paramLabel = "RUNS", description = "The most runs.")
    @Nullable
    Integer budget;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder for the results.")
    Path folder = Path.of("");

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    void forEachRange(BiConsumer<String, String> vary) {
        ranges.stream()
                .map(text -> StudyCommand.keyAndValue("--vary", text, "KEY=LO..HI, as in --vary speed=1..5"))
                .forEach(range -> vary.accept(range.getKey(), range.getValue()));
    }

    /** Returns the exit status. */
    int report(String text, String asJson, boolean passed, PrintWriter out) {
        out.print(json ? asJson + "\n" : text);
        return passed ? 0 : Main.FAILED;
    }
}
