package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One metric over all arms. A run is missing if it did not end well, or has no value for the metric. */
final class MetricSummary {
    final Metric metric;

    private final Plan plan;
    private final Map<Integer, RunResult> rows;
    final int column;

    private final double substitute;
    private final boolean binary;
    private final List<Estimate> estimates;
    private final Map<Integer, PairedDifference> comparisons = new HashMap<>();

    MetricSummary(Plan plan, Map<Integer, RunResult> rows, int column) {
        this.plan = plan;
        this.rows = rows;
        this.column = column;
        metric = plan.metrics().get(column);
        substitute = plan.substitutes().getOrDefault(metric.name(), Double.NaN);
        binary = Sample.isBinary(
                plan.armNumbers().boxed().flatMapToDouble(arm -> DoubleStream.of(values(arm))), metric.kind());
        estimates = plan.armNumbers().mapToObj(this::estimateOf).toList();
        plan.arms().stream().mapToInt(Plan.Arm::baseline).distinct().forEach(this::compareWith);
    }

    Estimate estimate(int arm) {
        return estimates.get(arm);
    }

    /** Nothing for a baseline. */
    Optional<PairedDifference> comparison(int arm) {
        return Optional.ofNullable(comparisons.get(arm));
    }

    /** Nothing unless the metric is a time. */
    Optional<TimeUntil> timeUntil(int arm) {
        if (metric.kind() != Metric.Kind.TIME_UNTIL && metric.kind() != Metric.Kind.RUN_LENGTH) return Optional.empty();
        double[] times = bySeed(arm, row -> happenedIn(row) == 1 ? valueIn(row) : Double.POSITIVE_INFINITY);
        return Optional.of(new TimeUntil(happened(arm), Sample.of(times, false), limitOf(arm)));
    }

    /** The share of runs that have a value. One that reached its tick limit counts, and one that broke is missing. */
    Estimate happened(int arm) {
        return new Estimate(Sample.of(bySeed(arm, this::happenedIn), true), plan.seeds(), 0);
    }

    /** Of that share less the baseline's. */
    Estimate happenedDifference(int arm) {
        int baseline = plan.arms().get(arm).baseline();
        Sample sample = Sample.ofDifferences(
                bySeed(arm, this::happenedIn), bySeed(baseline, this::happenedIn), true, rivalsOf(baseline).length);
        return new Estimate(sample, plan.seeds(), 0);
    }

    boolean isConstant() {
        return estimates.stream()
                        .map(Estimate::sample)
                        .filter(each -> each.n() > 0)
                        .flatMapToDouble(each -> DoubleStream.of(each.min(), each.max()))
                        .distinct()
                        .count()
                == 1;
    }

    /** Of any two arms. The intervals of all pairs hold together, so this one holds however the two were picked. */
    Sample differenceOf(int arm, int other) {
        int arms = plan.arms().size();
        return Sample.ofDifferences(values(arm), values(other), binary, arms * (arms - 1) / 2);
    }

    /** By seed, with NaN for a missing run unless the experiment says what that counts as. */
    double[] values(int arm) {
        return bySeed(arm, row -> isMissing(row) ? substitute : valueIn(row));
    }

    private Estimate estimateOf(int arm) {
        return new Estimate(Sample.of(values(arm), metric.kind(), binary), plan.seeds(), substituted(arm));
    }

    private void compareWith(int baseline) {
        int[] rivals = rivalsOf(baseline);
        List<Estimate> differences = IntStream.of(rivals)
                .mapToObj(arm -> new Estimate(
                        Sample.ofDifferences(values(arm), values(baseline), binary, rivals.length),
                        plan.seeds(),
                        substitutedPairs(arm, baseline)))
                .toList();
        // Runs do not go missing by chance, so a test of the others would mean nothing.
        double[] p = Significance.holm(differences.stream()
                .mapToDouble(each -> each.isComplete() ? Significance.of(each.sample(), binary) : Double.NaN)
                .toArray());
        for (int i = 0; i < rivals.length; i++) {
            comparisons.put(rivals[i], new PairedDifference(differences.get(i), p[i], rivals.length, metric.better()));
        }
    }

    private int[] rivalsOf(int baseline) {
        return plan.armNumbers()
                .filter(arm -> arm != baseline && plan.arms().get(arm).baseline() == baseline)
                .toArray();
    }

    private int substituted(int arm) {
        return Double.isNaN(substitute)
                ? 0
                : (int) rowsOf(arm).filter(this::isMissing).count();
    }

    /** The pairs that have a difference only because of a substitute. */
    private int substitutedPairs(int arm, int baseline) {
        ToDoubleFunction<RunResult> own = row -> isMissing(row) ? Double.NaN : valueIn(row);
        return pairs(values(arm), values(baseline)) - pairs(bySeed(arm, own), bySeed(baseline, own));
    }

    private static int pairs(double[] values, double[] baseline) {
        return (int) IntStream.range(0, values.length)
                .filter(seed -> !Double.isNaN(values[seed] - baseline[seed]))
                .count();
    }

    private String limitOf(int arm) {
        long[] ends = rowsOf(arm)
                .filter(row -> happenedIn(row) == 0)
                .mapToLong(RunResult::ticks)
                .distinct()
                .toArray();
        if (ends.length == 0) return "";
        // Stop conditions can end runs sooner than others, and then there is no one limit.
        if (ends.length > 1 || rowsOf(arm).anyMatch(row -> row.ticks() > ends[0])) return "its run";
        int rate = plan.arms().get(arm).ticksPerSecond();
        return rate == 0 ? Numbers.count(ends[0], "tick") : Numbers.ticks(ends[0], rate);
    }

    private double happenedIn(RunResult row) {
        boolean timedOut = row.status().equals(RunResult.TICK_LIMIT);
        if (!timedOut && !row.status().equals(RunResult.OK)) return Double.NaN;
        return Double.isNaN(valueIn(row)) || (timedOut && metric.kind() != Metric.Kind.TIME_UNTIL) ? 0 : 1;
    }

    private boolean isMissing(RunResult row) {
        return !row.status().equals(RunResult.OK) || Double.isNaN(valueIn(row));
    }

    private double valueIn(RunResult row) {
        return row.metrics().getDouble(column);
    }

    /** A run that another shard has is NaN. */
    private double[] bySeed(int arm, ToDoubleFunction<RunResult> value) {
        return plan.runsOf(arm)
                .mapToObj(rows::get)
                .mapToDouble(row -> row == null ? Double.NaN : value.applyAsDouble(row))
                .toArray();
    }

    private Stream<RunResult> rowsOf(int arm) {
        return plan.runsOf(arm).mapToObj(rows::get).filter(Objects::nonNull);
    }
}
