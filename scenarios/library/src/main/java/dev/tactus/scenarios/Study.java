package dev.tactus.scenarios;

import dev.tactus.ecs.WorldBuilder;
import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.experiments.RunExecutor;
import dev.tactus.scenarios.experiments.RunResult;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How the runs of a batch, a search or any other study are done. None of this changes a result, but for the seed and the ticks.
 *
 * @param <T> the kind of study, which each setter returns
 */
public abstract sealed class Study<T extends Study<T>> permits Batch, Trials, Search, Sensitivity, Shrink {
    OptionalLong firstSeed = OptionalLong.empty();
    OptionalLong ticks = OptionalLong.empty();
    boolean resume;
    BiConsumer<Integer, Integer> progress = (done, total) -> {};
    Consumer<List<Path>> validated = files -> {};
    private int jobs = Runtime.getRuntime().availableProcessors();
    private int threads = 1;
    private @Nullable Dispatcher dispatcher;
    private Duration timeout = Duration.ofMinutes(10);

    Study() {}

    /** The default is the scenario's seed. */
    public T firstSeed(long seed) {
        firstSeed = OptionalLong.of(seed);
        return self();
    }

    /** Runs exactly this many ticks, whatever the stop conditions. */
    public T ticks(long count) {
        ticks = OptionalLong.of(within("ticks", count, 0, Long.MAX_VALUE));
        return self();
    }

    /** How many runs go on at once. The default is one for each core. */
    public T jobs(int count) {
        jobs = (int) within("jobs", count, 1, 1024);
        return self();
    }

    /** The threads of each run's world. The default is 1. */
    public T threads(int count) {
        threads = (int) within("threads", count, 1, WorldBuilder.MAX_THREADS);
        return self();
    }

    /** Has the runs done elsewhere, in the place of {@link #jobs}. The folder is written here all the same. */
    public T on(Dispatcher others) {
        dispatcher = others;
        return self();
    }

    /** Does only the runs that the folder lacks. */
    public T resume() {
        resume = true;
        return self();
    }

    /** Gives a run up after this much wall time, and leaves it for a resume. The default is ten minutes. */
    public T timeout(Duration limit) {
        timeout = Duration.ofMillis(within("timeout", limit.toMillis(), 1, TimeUnit.DAYS.toMillis(365)));
        return self();
    }

    /** Hears how many runs are done, and of how many, on the thread that runs the study. */
    public T onProgress(BiConsumer<Integer, Integer> listener) {
        progress = listener;
        return self();
    }

    /** Hears which files the scenarios were read from, before anything is written. It can throw to end the study. */
    public T onValidated(Consumer<List<Path>> listener) {
        validated = listener;
        return self();
    }

    RunRules rules(List<String> metrics, long every, boolean probes) {
        return new RunRules(metrics, ticks.orElse(-1), every, probes, threads, timeout);
    }

    /** The one way by which runs are done. {@code loaded} gives the scenario of each of the {@code arms}, for runs in this process. */
    RunExecutor executor(RunRules rules, Round round, List<ScenarioSource> arms, IntFunction<Scenario> loaded) {
        Dispatcher others = dispatcher;
        if (others == null) return rules.workers(round, loaded, jobs);
        return (runs, receiver) -> others.dispatch(
                new BatchWork(rules, round, arms),
                runs,
                line -> receiver.accept(
                        RunResult.fromLine(line.stripTrailing(), rules.metrics().size())
                                .orElseThrow(() ->
                                        new IllegalArgumentException("this is no result of BatchWork.run: " + line))));
    }

    /** What a command needs to run as this study does. */
    String moreFlags() {
        return ticks.isPresent() ? " --ticks " + ticks.getAsLong() : "";
    }

    static void refuseIfOverruled(ValueOverride change, OptionalLong ticks) {
        if (change.key().equals("seed")) {
            throw new BadInputException(
                    change.value().place(), "all settings share their seeds; give the first with --seed");
        }
        if (change.key().equals("ticks") && ticks.isPresent()) {
            throw new BadInputException(
                    change.value().place(), "--ticks sets the length of every run; leave one of the two out");
        }
    }

    static void requireMetric(String flag, String metric, Collection<String> known) {
        if (!known.contains(metric)) {
            throw new BadInputException(
                    Place.of(flag), "unknown metric " + Spelling.quote(metric) + Spelling.hint(metric, known));
        }
    }

    static long within(String what, long value, long min, long max) {
        return Primitives.parseWhole(Long.toString(value), min, max, Place.of("--" + what + " " + value), what);
    }

    @SuppressWarnings("unchecked") // Each subclass gives itself as T.
    private T self() {
        return (T) this;
    }
}
