package dev.tactus.scenarios.experiments;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A batch's answers. {@link SummaryText}, {@link SummaryJson}, {@link BatchReport} and {@link JUnitXml} put them in words. */
public final class Summary {
    final Plan plan;

    final Map<Integer, RunResult> rows;
    private final Map<String, MetricSummary> metrics = new LinkedHashMap<>();

    private final List<Verdict> more = new ArrayList<>();

    /** The rows come in the order of their numbers. */
    Summary(Plan plan, Map<Integer, RunResult> rows) {
        this.plan = plan;
        this.rows = rows;
        for (int column = 0; column < plan.metrics().size(); column++) {
            metrics.put(plan.metrics().get(column).name(), new MetricSummary(plan, rows, column));
        }
    }

    public int runs() {
        return rows.size();
    }

    public int failedRuns() {
        return (int) failures().count();
    }

    /** None for a shard, which has only some of the evidence. */
    public List<Verdict> verdicts() {
        if (rows.size() < plan.runs()) return List.of();
        return Stream.concat(
                        plan.expectations().stream()
                                .map(expected ->
                                        Verdict.of(expected, metric(expected.metric()), title(expected.arm()))),
                        more.stream())
                .toList();
    }

    /** Adds verdicts that are not the plan's. */
    public Summary with(List<Verdict> verdicts) {
        more.addAll(verdicts);
        return this;
    }

    Collection<MetricSummary> metrics() {
        return metrics.values();
    }

    /** The user's own metrics, or if there are none, all. Those that are the same in every run come last. */
    List<MetricSummary> foremost() {
        List<String> names = plan.about().ownMetrics().isEmpty()
                ? plan.metricNames()
                : plan.about().ownMetrics();
        return names.stream()
                .map(this::metric)
                .sorted(Comparator.comparing(MetricSummary::isConstant))
                .toList();
    }

    MetricSummary metric(String name) {
        return Objects.requireNonNull(metrics.get(name));
    }

    /** How the intervals of differences allow for their number, or empty if no two arms share a baseline. */
    String multiplicity() {
        long rivals = plan.armNumbers()
                .filter(arm -> plan.arms().get(arm).baseline() != arm)
                .count();
        long baselines = plan.armNumbers()
                .filter(arm -> plan.arms().get(arm).baseline() != arm)
                .map(arm -> plan.arms().get(arm).baseline())
                .distinct()
                .count();
        if (rivals == baselines) return "";
        return "For each metric, the intervals of all differences from one baseline hold together at 95% (Bonferroni),"
                + " and p is adjusted by Holm's method.";
    }

    String title(int arm) {
        boolean several = !plan.arms()
                .get(0)
                .scenario()
                .equals(plan.arms().get(plan.arms().size() - 1).scenario());
        return (several ? plan.arms().get(arm).scenario() + ", " : "")
                + plan.arms().get(arm).name();
    }

    Stream<RunResult> failures() {
        return rows.values().stream().filter(row -> !row.status().equals(RunResult.OK));
    }

    String replay(RunResult row) {
        return plan.armOf(row.run()).command() + " --seed " + plan.seedOf(row.run());
    }

    /** The arms whose means no other arm matches in all chosen metrics and beats in one. */
    IntStream paretoFront() {
        if (plan.pareto().isEmpty()) return IntStream.empty();
        Map<Integer, double[]> scores = new LinkedHashMap<>();
        plan.armNumbers().filter(arm -> gapOf(arm).isEmpty()).forEach(arm -> scores.put(arm, scoresOf(arm)));
        return scores.entrySet().stream()
                .filter(arm -> scores.values().stream().noneMatch(other -> dominates(other, arm.getValue())))
                .mapToInt(Map.Entry::getKey);
    }

    /** Why an arm is no candidate for the Pareto front, as in "time has a value in 16 of 30 runs". */
    Optional<String> gapOf(int arm) {
        for (String name : plan.pareto().keySet()) {
            Estimate estimate = metric(name).estimate(arm);
            if (!estimate.isComplete()) return Optional.of(name + " has a value in " + estimate.coverage());
            if (Double.isNaN(estimate.sample().mean())) return Optional.of(name + " has no mean");
        }
        return Optional.empty();
    }

    private double[] scoresOf(int arm) {
        return plan.pareto().entrySet().stream()
                .mapToDouble(
                        goal -> metric(goal.getKey()).estimate(arm).sample().mean()
                                * (goal.getValue().equals("max") ? 1 : -1))
                .toArray();
    }

    private static boolean dominates(double[] first, double[] second) {
        return IntStream.range(0, first.length).allMatch(i -> first[i] >= second[i])
                && IntStream.range(0, first.length).anyMatch(i -> first[i] > second[i]);
    }
}
