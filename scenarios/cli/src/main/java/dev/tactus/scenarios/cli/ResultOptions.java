package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.BatchResult;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a batch's results go. */
final class ResultOptions {
    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder for the results.")
    private Path folder = Path.of("");

    @Option(names = "--junit", paramLabel = "F.xml", description = "Write the expectations as a test report for CI.")
    private @Nullable Path junit;

    private @Nullable OutputFile output;

    Path folder() {
        return folder;
    }

    /** Checks all that the batch will write, before any run is spent. */
    void open(CommandOutputs outputs) {
        outputs.reserveResults(folder);
        if (junit != null) output = openBeside(junit, "the test report", outputs);
    }

    /** The file may be in the folder of the results, which is not there yet. */
    OutputFile openBeside(Path file, String role, CommandOutputs outputs) {
        Path parent = file.toAbsolutePath().normalize().resolveSibling("");
        boolean madeLater =
                !Files.exists(parent) && folder.toAbsolutePath().normalize().startsWith(parent);
        return madeLater ? outputs.reserve(file, role) : outputs.open(file, role);
    }

    /** Returns the exit status. */
    int report(BatchResult result, PrintWriter out) {
        out.print(result.text());
        if (output != null) output.writeText(result.junitXml());
        return result.passed() ? 0 : Main.FAILED;
    }
}
