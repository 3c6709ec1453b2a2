package dev.tactus.scenarios;

import dev.tactus.ecs.WorldBuilder;
import dev.tactus.scenarios.definition.Definition;
import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.experiments.Batches;
import dev.tactus.scenarios.experiments.Plan;
import dev.tactus.scenarios.experiments.RunExecutor;
import dev.tactus.scenarios.experiments.RunResult;
import dev.tactus.scenarios.experiments.Shard;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs each arm of some scenarios' experiments over the same seeds, into a folder.
 *
 * <pre>{@code
 * BatchResult result = Batch.of(Scenario.fromLibrary("crowd")).sweep("agents", "100", "200").seeds(50).run(folder);
 * }</pre>
 */
public final class Batch {
    private final List<ScenarioLoader> scenarios;
    private final List<List<ValueOverride>> sweep = new ArrayList<>();
    private OptionalInt seeds = OptionalInt.empty();
    private OptionalLong firstSeed = OptionalLong.empty();
    private OptionalLong ticks = OptionalLong.empty();
    private int jobs = Runtime.getRuntime().availableProcessors();
    private int threads = 1;
    private boolean resume;
    private @Nullable Dispatcher dispatcher;
    private Shard shard = Shard.WHOLE;
    private Duration timeout = Duration.ofMinutes(10);
    private BiConsumer<Integer, Integer> progress = (done, total) -> {};
    private Consumer<List<Path>> validated = files -> {};

    private Batch(List<ScenarioLoader> scenarios) {
        this.scenarios = scenarios;
    }

    /** A batch of these scenarios, each with the experiment that its file describes. */
    public static Batch of(ScenarioLoader first, ScenarioLoader... more) {
        return new Batch(Stream.concat(Stream.of(first), Stream.of(more)).toList());
    }

    /**
     * Joins the folders of all of a batch's shards into a new one.
     *
     * @throws BadInputException for a gap, an overlap, or a shard of another batch
     */
    public static BatchResult merge(List<Path> shards, Path folder) {
        return BatchResult.of(Batches.merge(shards, folder));
    }

    /** Sweeps a param or dotted path over values and ranges such as {@code 0..1:0.25}, in the place of the file's sweep. */
    public Batch sweep(String key, String... values) {
        Place flag = Place.of("--sweep " + key);
        if (values.length == 0
                || sweep.stream().anyMatch(axis -> axis.get(0).key().equals(key))) {
            throw new BadInputException(flag, "give each key once, with all its values");
        }
        sweep.add(Stream.of(values)
                .flatMap(value -> Experiment.expand(ValueOverride.ofFlag("--sweep", key, value)).stream())
                .toList());
        return this;
    }

    /** How many seeds each arm gets. The default is the first scenario's experiment's, or 10. */
    public Batch seeds(int count) {
        seeds = OptionalInt.of((int) within("seeds", count, 1, Experiment.MAX_RUNS));
        return this;
    }

    /** The default is the first scenario's seed. */
    public Batch firstSeed(long seed) {
        firstSeed = OptionalLong.of(seed);
        return this;
    }

    /** Runs exactly this many ticks, whatever the stop conditions. */
    public Batch ticks(long count) {
        ticks = OptionalLong.of(within("ticks", count, 0, Long.MAX_VALUE));
        return this;
    }

    /** How many runs go on at once. The default is one for each core. */
    public Batch jobs(int count) {
        jobs = (int) within("jobs", count, 1, 1024);
        return this;
    }

    /** The threads of each run's world. The default is 1. */
    public Batch threads(int count) {
        threads = (int) within("threads", count, 1, WorldBuilder.MAX_THREADS);
        return this;
    }

    /** Has the runs done elsewhere, in the place of {@link #jobs}. The folder is written here all the same. */
    public Batch on(Dispatcher others) {
        dispatcher = others;
        return this;
    }

    /** Does only the runs that the folder lacks. */
    public Batch resume() {
        resume = true;
        return this;
    }

    /** Does only one of {@code count} parts, counted from 1. */
    public Batch shard(int number, int count) {
        shard = new Shard(number, count);
        return this;
    }

    /** Gives a run up after this much wall time, and leaves it for a resume. The default is ten minutes. */
    public Batch timeout(Duration limit) {
        timeout = Duration.ofMillis(within("timeout", limit.toMillis(), 1, TimeUnit.DAYS.toMillis(365)));
        return this;
    }

    /** Hears how many runs are done, and of how many, on the thread that called {@link #run}. */
    public Batch onProgress(BiConsumer<Integer, Integer> listener) {
        progress = listener;
        return this;
    }

    /** Hears which files the arms were read from, before anything is written. It can throw to end the batch. */
    public Batch onValidated(Consumer<List<Path>> listener) {
        validated = listener;
        return this;
    }

    /**
     * Validates every arm, and then runs them.
     *
     * @throws BadInputException for a mistake in an arm, or a folder that is in use or holds other results
     */
    public BatchResult run(Path folder) throws InterruptedException {
        BatchPlanner planner = new BatchPlanner(ticks.isPresent() ? " --ticks " + ticks.getAsLong() : "");
        List<Scenario> bases = scenarios.stream().map(ScenarioLoader::load).toList();
        for (int i = 0; i < bases.size(); i++) planner.add(scenarios.get(i), bases.get(i), sweep);
        Definition first = bases.get(0).definition();
        Plan plan = planner.plan(
                firstSeed.orElse(first.seed()), seeds.orElse(first.experiment().seeds()));
        validated.accept(bases.stream().flatMap(base -> base.files().stream()).toList());
        RunRules rules = new RunRules(plan, ticks.orElse(-1), threads, timeout);
        RunExecutor source = dispatcher == null
                ? rules.workers(planner.variants::get, jobs)
                : elsewhere(dispatcher, planner.work(rules), plan);
        return BatchResult.of(Batches.run(plan, source, folder, new Batches.Options(shard, resume, progress)));
    }

    private static RunExecutor elsewhere(Dispatcher dispatcher, BatchWork work, Plan plan) {
        return (runs, receiver) -> dispatcher.dispatch(
                work,
                runs,
                line -> receiver.accept(RunResult.fromLine(line.stripTrailing(), plan)
                        .orElseThrow(
                                () -> new IllegalArgumentException("this is no result of BatchWork.run: " + line))));
    }

    private static long within(String what, long value, long min, long max) {
        return Primitives.parseWhole(Long.toString(value), min, max, Place.of("--" + what + " " + value), what);
    }
}
