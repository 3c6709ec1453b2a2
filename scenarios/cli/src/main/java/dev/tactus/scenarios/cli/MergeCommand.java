package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Batch;
import dev.tactus.scenarios.experiments.Batches;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Join the shards of a batch.")
final class MergeCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "DIR", description = "The folder of each shard.")
    private List<Path> shards = new ArrayList<>();

    @Mixin
    private ResultOptions results = new ResultOptions();

    @Override
    public Integer call() {
        results.open(new CommandOutputs(shards.stream()
                .flatMap(shard -> Batches.FILES.stream().map(shard::resolve))
                .toList()));
        return results.report(Batch.merge(shards, results.folder()), out());
    }
}
