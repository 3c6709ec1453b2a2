package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Shrink;
import dev.tactus.scenarios.ShrinkResult;
import dev.tactus.scenarios.experiments.Batches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "shrink", description = "Make a smaller scenario that breaks the same invariant, or throws the same.")
final class ShrinkCommand extends StudyCommand {
    @Option(names = "--out", required = true, paramLabel = "F.yaml", description = "The file for the smaller scenario.")
    private Path file = Path.of("");

    @Option(names = "--budget", paramLabel = "RUNS", description = "The most runs (default 2000).")
    private @Nullable Integer budget;

    @Option(
            names = "--journal",
            paramLabel = "DIR",
            description = "Keep the journal of its runs in this folder, for --resume.")
    private @Nullable Path journal;

    private @Nullable OutputFile output;

    @Override
    public Integer call() throws InterruptedException, IOException {
        Shrink shrink = configured(Shrink.of(options.loader(this)))
                .onProgress(progress().withoutEnd());
        if (budget != null) shrink.budget(budget);
        Path folder = journal == null ? temporaryFolder() : journal;
        ShrinkResult result = shrink.onValidated(read -> {
                    CommandOutputs outputs = options.outputs(read);
                    outputs.reserveResults(folder);
                    output = outputs.open(file, "the smaller scenario");
                })
                .run(folder);
        Objects.requireNonNull(output).writeText(result.yaml());
        out().print(result.text());
        return 0;
    }

    /** It goes when the process ends, also by Ctrl-C. */
    private static Path temporaryFolder() throws IOException {
        Path folder = Files.createTempDirectory("tactus-shrink");
        folder.toFile().deleteOnExit();
        Stream.concat(Batches.FILES.stream(), Batches.LOCKS.stream())
                .forEach(name -> folder.resolve(name).toFile().deleteOnExit());
        return folder;
    }
}
