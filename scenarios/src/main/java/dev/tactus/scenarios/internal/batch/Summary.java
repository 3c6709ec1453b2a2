package dev.tactus.scenarios.internal.batch;

import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A batch's answers. Statistics are over the runs that ended well, and a pair counts if both of its runs did. */
public final class Summary {
    private static final int MOST_FAILURES_LISTED = 100;

    private final Plan plan;
    private final Map<Integer, Row> rows;

    /** The metrics that are 0 or 1 in every arm. A count that is 0 in one arm alone is no rate there. */
    private final Set<String> rates;

    /** One expectation's result. */
    public record Verdict(String name, boolean met, String detail) {}

    /** The rows come in the order of their numbers. */
    Summary(Plan plan, Map<Integer, Row> rows) {
        this.plan = plan;
        this.rows = rows;
        rates = plan.metrics().stream()
                .filter(metric ->
                        IntStream.range(0, plan.arms().size()).allMatch(arm -> Sample.isRate(values(arm, metric))))
                .collect(Collectors.toSet());
    }

    public int runs() {
        return rows.size();
    }

    public int failedRuns() {
        return (int) failures().count();
    }

    /** None for a shard, which has only some of the evidence. */
    public List<Verdict> verdicts() {
        return rows.size() < plan.runs()
                ? List.of()
                : plan.expectations().stream().map(this::judge).toList();
    }

    Map<String, Object> asJson() {
        List<Object> arms = IntStream.range(0, plan.arms().size())
                .<Object>mapToObj(this::armAsJson)
                .toList();
        List<Object> failures = failures()
                .limit(MOST_FAILURES_LISTED)
                .<Object>map(this::failureAsJson)
                .toList();
        List<Object> verdicts = verdicts().stream()
                .<Object>map(each -> Json.object("name", each.name(), "met", each.met(), "detail", each.detail()))
                .toList();
        List<Object> front = paretoFront()
                .mapToObj(plan.arms()::get)
                .<Object>map(arm -> Json.object("scenario", arm.scenario(), "arm", arm.name()))
                .toList();
        return Json.object(
                "version",
                1,
                "runs",
                runs(),
                "failed",
                failedRuns(),
                "arms",
                arms,
                "pareto",
                front,
                "expectations",
                verdicts,
                "failures",
                failures);
    }

    /** For a terminal. */
    public String text() {
        StringBuilder text = new StringBuilder(
                Numbers.count(runs(), "run") + ", " + failedRuns() + " failed. Means, with 95% intervals:\n");
        int width = plan.metrics().stream().mapToInt(String::length).max().orElse(0) + 1;
        for (int arm = 0; arm < plan.arms().size(); arm++) {
            text.append(title(arm)).append('\n');
            int baseline = plan.arms().get(arm).baseline();
            for (String metric : plan.metrics()) {
                String against = baseline == arm
                        ? ""
                        : "  against " + plan.arms().get(baseline).name() + ": " + brief(difference(arm, metric));
                text.append(String.format(
                                        Locale.ROOT,
                                        "  %-" + width + "s %-34s%s",
                                        metric,
                                        brief(sample(arm, metric)),
                                        against)
                                .stripTrailing())
                        .append('\n');
            }
        }
        paretoFront()
                .forEach(arm ->
                        text.append("On the Pareto front: ").append(title(arm)).append('\n'));
        verdicts()
                .forEach(each -> text.append(each.met() ? "Met: " : "NOT MET: ")
                        .append(each.name())
                        .append(": ")
                        .append(each.detail())
                        .append('\n'));
        failures()
                .limit(5)
                .forEach(row ->
                        text.append("Failed (" + row.status() + "): " + row.cause() + "\n  " + replay(row) + "\n"));
        return text.toString();
    }

    static String brief(Sample sample) {
        return sample.n() == 0
                ? "no value"
                : Numbers.brief(sample.mean())
                        + (Double.isNaN(sample.low())
                                ? ""
                                : " [" + Numbers.brief(sample.low()) + ", " + Numbers.brief(sample.high()) + "]");
    }

    String title(int arm) {
        boolean several = !plan.arms()
                .get(0)
                .scenario()
                .equals(plan.arms().get(plan.arms().size() - 1).scenario());
        return (several ? plan.arms().get(arm).scenario() + ", " : "")
                + plan.arms().get(arm).name();
    }

    Stream<Row> failures() {
        return rows.values().stream().filter(row -> !row.status().equals(Row.OK));
    }

    String replay(Row row) {
        return plan.armOf(row.run()).command() + " --seed " + plan.seedOf(row.run());
    }

    private Map<String, Object> failureAsJson(Row row) {
        Plan.Arm arm = plan.armOf(row.run());
        return Json.object(
                "scenario",
                arm.scenario(),
                "arm",
                arm.name(),
                "seed",
                plan.seedOf(row.run()),
                "status",
                row.status(),
                "cause",
                row.cause(),
                "replay",
                replay(row));
    }

    private Map<String, Object> armAsJson(int number) {
        Plan.Arm arm = plan.arms().get(number);
        Map<String, Object> metrics = Json.object();
        Map<String, Object> differences = Json.object();
        for (String metric : plan.metrics()) {
            metrics.put(metric, sample(number, metric).asJson());
            if (arm.baseline() != number) {
                differences.put(metric, difference(number, metric).asJson());
            }
        }
        return Json.object(
                "scenario",
                arm.scenario(),
                "arm",
                arm.name(),
                "swept",
                arm.swept(),
                "metrics",
                metrics,
                "baseline",
                plan.arms().get(arm.baseline()).name(),
                "differences",
                differences);
    }

    private Verdict judge(Plan.Expectation expected) {
        Sample sample = expected.difference()
                ? difference(expected.arm(), expected.metric())
                : sample(expected.arm(), expected.metric());
        double value = sample.get(expected.statistic());
        String bounds = (Double.isFinite(expected.min()) ? ", at least " + Numbers.exact(expected.min()) : "")
                + (Double.isFinite(expected.max()) ? ", at most " + Numbers.exact(expected.max()) : "");
        String detail = expected.statistic() + " of " + (expected.difference() ? "the difference in " : "")
                + expected.metric() + " is " + Numbers.brief(value) + "; expected" + bounds.substring(1);
        return new Verdict(
                expected.name() + " (" + title(expected.arm()) + ")",
                value >= expected.min() && value <= expected.max(),
                detail);
    }

    /** The arms whose means no other arm matches in all chosen metrics and beats in one. */
    IntStream paretoFront() {
        List<double[]> scores = IntStream.range(
                        0, plan.pareto().isEmpty() ? 0 : plan.arms().size())
                .mapToObj(arm -> plan.pareto().entrySet().stream()
                        .mapToDouble(goal -> sample(arm, goal.getKey()).mean()
                                * (goal.getValue().equals("max") ? 1 : -1))
                        .toArray())
                .toList();
        return IntStream.range(0, scores.size())
                .filter(arm -> DoubleStream.of(scores.get(arm)).noneMatch(Double::isNaN))
                .filter(arm -> scores.stream().noneMatch(other -> dominates(other, scores.get(arm))));
    }

    private static boolean dominates(double[] first, double[] second) {
        return IntStream.range(0, first.length).allMatch(i -> first[i] >= second[i])
                && IntStream.range(0, first.length).anyMatch(i -> first[i] > second[i]);
    }

    Sample sample(int arm, String metric) {
        return Sample.of(values(arm, metric), rates.contains(metric));
    }

    Sample difference(int arm, String metric) {
        return Sample.ofDifferences(
                values(arm, metric), values(plan.arms().get(arm).baseline(), metric), rates.contains(metric));
    }

    /** By seed. */
    double[] values(int arm, String metric) {
        int column = plan.metrics().indexOf(metric);
        return IntStream.range(arm * plan.seeds(), (arm + 1) * plan.seeds())
                .mapToObj(rows::get)
                .mapToDouble(row -> row != null && row.status().equals(Row.OK)
                        ? row.metrics().getDouble(column)
                        : Double.NaN)
                .toArray();
    }
}
