package dev.tactus.scenarios;

import dev.tactus.scenarios.definition.Definition;
import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.experiments.Batches;
import dev.tactus.scenarios.experiments.Plan;
import dev.tactus.scenarios.experiments.Precision;
import dev.tactus.scenarios.experiments.RunExecutor;
import dev.tactus.scenarios.experiments.Shard;
import dev.tactus.scenarios.experiments.Summary;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Runs each arm of some scenarios' experiments over the same seeds, into a folder.
 *
 * <pre>{@code
 * BatchResult result = Batch.of(Scenario.fromLibrary("crowd")).sweep("agents", "100", "200").seeds(50).run(folder);
 * }</pre>
 */
public final class Batch extends Study<Batch> {

    private final List<ScenarioLoader> scenarios;
    private final List<List<ValueOverride>> sweep = new ArrayList<>();
    private OptionalInt seeds = OptionalInt.empty();
    private final Map<String, Double> halfWidths = new LinkedHashMap<>();
    private int maxSeeds = 10_000;
    private boolean hasSeries;
    private OptionalLong every = OptionalLong.empty();
    private Shard shard = Shard.WHOLE;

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
        return BatchResult.of(Batches.merge(shards, folder), List.of());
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

    /** Also writes each run's metrics over time, at up to 1,000 of its ticks. */
    public Batch series() {
        hasSeries = true;
        return this;
    }

    /** Likewise, at each tick that is a multiple of this. */
    public Batch series(long ticks) {
        every = OptionalLong.of(within("every", ticks, 1, Integer.MAX_VALUE));
        return series();
    }

    /** Takes as many seeds as are needed for each interval of this metric to reach at most so far to either side. */
    public Batch precision(String metric, double halfWidth) {
        if (!(halfWidth > 0) || Double.isInfinite(halfWidth)) {
            throw new BadInputException(Place.of("--precision " + metric), "expected a number above 0");
        }
        halfWidths.put(metric, halfWidth);
        return this;
    }

    /** The most seeds that {@link #precision} gives each arm. The default is 10,000. */
    public Batch maxSeeds(int count) {
        maxSeeds = (int) within("max-seeds", count, 2, Experiment.MAX_RUNS);
        return this;
    }

    /** Does only one of {@code count} parts, counted from 1. */
    public Batch shard(int number, int count) {
        shard = new Shard(number, count);
        return this;
    }

    /**
     * Validates every arm, and then runs them.
     *
     * @throws BadInputException for a mistake in an arm, or a folder that is in use or holds other results
     */
    public BatchResult run(Path folder) throws InterruptedException {
        BatchPlanner planner = new BatchPlanner(ticks, moreFlags());
        List<Scenario> bases = scenarios.stream().map(ScenarioLoader::load).toList();
        for (int i = 0; i < bases.size(); i++) planner.add(scenarios.get(i), bases.get(i), sweep);
        Definition first = bases.get(0).definition();
        halfWidths.keySet().forEach(metric -> planner.requireMetric("--precision " + metric, metric));
        int seedsEach = seeds.orElse(first.experiment().seeds());
        Plan plan = planner.plan(
                firstSeed.orElse(first.seed()),
                seedsEach,
                hasSeries ? every.orElse(planner.usualInterval(seedsEach)) : 0);
        validated.accept(bases.stream().flatMap(base -> base.files().stream()).toList());
        return halfWidths.isEmpty()
                ? BatchResult.of(run(planner, plan, folder), List.of())
                : runUntilPrecise(planner, plan, folder);
    }

    private Summary run(BatchPlanner planner, Plan plan, Path folder) throws InterruptedException {
        RunExecutor source = executor(
                rules(plan.metricNames(), plan.every(), false),
                Round.of(plan),
                planner.variants.stream().map(Scenario::bundle).toList(),
                planner.variants::get);
        return Batches.run(plan, source, folder, new Batches.Options(shard, resume, progress));
    }

    private BatchResult runUntilPrecise(BatchPlanner planner, Plan least, Path folder) throws InterruptedException {
        if (!shard.equals(Shard.WHOLE)) {
            throw new BadInputException(
                    Place.of("--shard " + shard),
                    "with --precision each round needs all runs of the last; leave one of the two out");
        }
        Precision.requireUnused(folder, resume);
        Precision precision = new Precision(halfWidths, Math.min(maxSeeds, Experiment.MAX_RUNS / planner.armCount()));
        Summary last = precision.reach(
                (round, from, count) -> run(
                        planner,
                        planner.plan(from, count, least.every()),
                        folder.resolve(Precision.ROUNDS).resolve(Integer.toString(round))),
                least.firstSeed(),
                least.seeds());
        return BatchResult.of(Precision.publish(last, folder, resume), precision.verdicts(last));
    }
}
