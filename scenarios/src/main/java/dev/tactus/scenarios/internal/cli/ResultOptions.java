package dev.tactus.scenarios.internal.cli;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.BatchResult;
import dev.tactus.scenarios.internal.batch.Batches;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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

    /** Refuses a test report that could not be written, or would replace something, before any run is spent. */
    void check(List<Path> inputs, List<Path> shards) {
        Path report = junit;
        if (report == null) {
            return;
        }
        for (Path input : inputs) {
            OutputFile.keepApart(report, input, "an input of this batch");
        }
        Stream.concat(Stream.of(folder), shards.stream())
                .flatMap(each ->
                        Stream.concat(Stream.of(each), Batches.FILES.stream().map(each::resolve)))
                .forEach(file -> OutputFile.keepApart(report, file, "a part of the results"));
        Path parent = report.toAbsolutePath().normalize().resolveSibling("");
        boolean madeLater =
                !Files.exists(parent) && folder.toAbsolutePath().normalize().startsWith(parent);
        if (!madeLater) {
            output = new OutputFile(report);
        }
    }

    /** Returns the exit status. */
    int report(BatchResult result, PrintWriter out) {
        out.print(result.text());
        byte[] xml = result.junitXml().getBytes(StandardCharsets.UTF_8);
        if (output == null && junit != null) {
            output = new OutputFile(junit);
        }
        if (output != null) {
            output.write(file -> AtomicFile.write(file, stream -> stream.write(xml)));
        }
        return result.passed() ? 0 : Main.FAILED;
    }
}
