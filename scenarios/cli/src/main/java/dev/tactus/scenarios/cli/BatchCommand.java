package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Batch;
import dev.tactus.scenarios.ScenarioLoader;
import dev.tactus.scenarios.experiments.Shard;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The cluster module extends it, to have the runs done elsewhere. */
@Command(name = "batch", description = "Run each arm of an experiment over many seeds, and compare them.")
public class BatchCommand extends Subcommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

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

    @Option(names = "--jobs", paramLabel = "N", description = "Runs at once (default: one for each core).")
    private @Nullable Integer jobs;

    @Option(names = "--resume", description = "Do only the runs that the folder lacks.")
    private boolean resume;

    @Option(names = "--shard", paramLabel = "I/N", description = "Do only part I of N, for \"tactus merge\".")
    private String shard = "1/1";

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up a run that takes longer (default 600).")
    private int timeoutSeconds = 600;

    @Override
    public final Integer call() throws InterruptedException {
        List<ScenarioLoader> loaders = options.loaders(more);
        Batch batch = Batch.of(loaders.get(0), loaders.stream().skip(1).toArray(ScenarioLoader[]::new));
        options.applyTo(batch);
        for (String sweep : sweeps) {
            int equals = sweep.indexOf('=');
            if (equals < 1) {
                throw new BadInputException(
                        Place.of("--sweep " + sweep), "expected KEY=A,B, as in --sweep agents=100,200");
            }
            batch.sweep(
                    sweep.substring(0, equals).strip(),
                    sweep.substring(equals + 1).strip().split("\\s*,\\s*", -1));
        }
        if (seeds != null) {
            batch.seeds(seeds);
        }
        if (jobs != null) {
            batch.jobs(jobs);
        }
        if (resume) {
            batch.resume();
        }
        Shard part = Shard.parse(shard);
        batch.shard(part.number(), part.count())
                .timeout(Duration.ofSeconds(within("--timeout", timeoutSeconds, 1, 30_000_000)));
        batch.onValidated(files -> results.open(options.outputs(files)));
        dispatch(batch, options.pluginJars());
        batch.onProgress(new Progress(err(), Progress.isOnTerminal(), System::nanoTime));
        return results.report(batch.run(results.folder()), out());
    }

    /** Leaves the runs to this process. */
    protected void dispatch(Batch batch, List<Path> pluginJars) {}
}
