package dev.tactus.scenarios.internal.cli;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.BatchResult;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a batch's results go. */
final class ResultOptions {
    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder for the results.")
    private Path folder = Path.of("");

    @Option(names = "--junit", paramLabel = "F.xml", description = "Write the expectations as a test report for CI.")
    private @Nullable Path junit;

    Path folder() {
        return folder;
    }

    /** Returns the exit status. The test report's path is checked only now, since it may lie in the new folder. */
    int report(BatchResult result, PrintWriter out) {
        out.print(result.text());
        byte[] xml = result.junitXml().getBytes(StandardCharsets.UTF_8);
        if (junit != null) new OutputFile(junit).write(file -> AtomicFile.write(file, stream -> stream.write(xml)));
        return result.passed() ? 0 : Main.FAILED;
    }
}
