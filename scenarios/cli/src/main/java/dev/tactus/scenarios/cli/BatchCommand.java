package dev.tactus.scenarios.cli;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.Batch;
import dev.tactus.scenarios.ScenarioLoader;
import dev.tactus.scenarios.experiments.Batches;
import dev.tactus.scenarios.experiments.Shard;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "batch", description = "Run each arm of an experiment over many seeds, and compare them.")
final class BatchCommand extends StudyCommand {
    @Parameters(index = "1..*", paramLabel = "MORE", description = "More scenarios.")
    private List<String> more = new ArrayList<>();

    @Mixin
    private ResultOptions results = new ResultOptions();

    @Option(names = "--seeds", paramLabel = "N", description = "How many seeds each arm gets, from --seed on.")
    private @Nullable Integer seeds;

    @Option(
            names = "--sweep",
            paramLabel = "KEY=A,B",
            description = "Values, or ranges such as 0..1:0.25, of a param or dotted path. Repeatable.")
    private List<String> sweeps = new ArrayList<>();

    @Option(names = "--shard", paramLabel = "I/N", description = "Do only part I of N, for \"tactus merge\".")
    private String shard = "1/1";

    @Option(
            names = "--series",
            arity = "0..1",
            paramLabel = "F.csv",
            description = "Write each run's metrics over time to series.csv in the folder, and to this file too.")
    private @Nullable String series;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Write such a series, for every Nth tick (default: up to 1000 ticks of a run).")
    private @Nullable Long every;

    @Option(
            names = "--precision",
            paramLabel = "METRIC=X",
            description =
                    "Take as many seeds as make this metric's intervals reach at most X to either side. Repeatable.")
    private List<String> precisions = new ArrayList<>();

    @Option(
            names = "--max-seeds",
            paramLabel = "N",
            description = "With --precision: the most seeds of an arm (default 10000).")
    private @Nullable Integer maxSeeds;

    private @Nullable OutputFile seriesCopy;

    @Override
    public Integer call() throws InterruptedException {
        List<ScenarioLoader> loaders = options.loaders(this, more);
        Batch batch =
                configured(Batch.of(loaders.get(0), loaders.stream().skip(1).toArray(ScenarioLoader[]::new)));
        for (String text : sweeps) {
            Map.Entry<String, String> sweep = keyAndValue("--sweep", text, "KEY=A,B, as in --sweep agents=100,200");
            batch.sweep(sweep.getKey(), sweep.getValue().split("\\s*,\\s*", -1));
        }
        for (String text : precisions) {
            Map.Entry<String, String> precision =
                    keyAndValue("--precision", text, "METRIC=X, as in --precision arrivals=0.5");
            batch.precision(precision.getKey(), number("--precision", text, precision.getValue()));
        }
        if (seeds != null) batch.seeds(seeds);
        if (maxSeeds != null) batch.maxSeeds(maxSeeds);
        if (series != null) batch.series();
        if (every != null) batch.series(every);
        Shard part = Shard.parse(shard);
        int status = results.report(
                batch.shard(part.number(), part.count()).onValidated(this::open).run(results.folder()), out());
        if (seriesCopy != null) {
            seriesCopy.write(file ->
                    AtomicFile.write(file, out -> Files.copy(results.folder().resolve(Batches.SERIES), out)));
        }
        return status;
    }

    private void open(List<Path> read) {
        CommandOutputs outputs = options.outputs(read);
        results.open(outputs);
        if (series == null
                || series.isEmpty()
                || Path.of(series)
                        .normalize()
                        .equals(results.folder().resolve(Batches.SERIES).normalize())) {
            return;
        }
        seriesCopy = results.openBeside(Path.of(series), "the series", outputs);
    }
}
