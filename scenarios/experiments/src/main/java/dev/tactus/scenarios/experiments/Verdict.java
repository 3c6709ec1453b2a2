package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.StringJoiner;

/** One expectation's result, and the runs that it rests on. */
public record Verdict(String name, boolean met, String detail, int n, int runs) {
    /** The runs that are missing could have had any values, so no bound is met without them. */
    static Verdict of(Plan.Expectation expected, MetricSummary metric, String arm) {
        boolean happened = expected.statistic().equals(Experiment.HAPPENED);
        Estimate estimate = estimate(expected, metric, happened);
        double value = estimate.sample().get(happened ? "mean" : expected.statistic());
        String detail = estimate.covered(subject(expected, happened)
                        + (Double.isNaN(value) ? " has no value" : " is " + Numbers.brief(value)))
                + "; expected " + bounds(expected)
                + (estimate.isComplete() ? "" : " over all runs")
                + (estimate.isComplete() || happened ? "" : " (experiment.missing can say what the others count as)");
        return new Verdict(
                expected.name() + " (" + arm + ")",
                estimate.isComplete() && value >= expected.min() && value <= expected.max(),
                detail,
                estimate.sample().n(),
                estimate.runs());
    }

    private static Estimate estimate(Plan.Expectation expected, MetricSummary metric, boolean happened) {
        int arm = expected.arm();
        if (happened) return expected.difference() ? metric.happenedDifference(arm) : metric.happened(arm);
        return expected.difference() ? metric.comparison(arm).orElseThrow().difference() : metric.estimate(arm);
    }

    private static String subject(Plan.Expectation expected, boolean happened) {
        String difference = expected.difference() ? "the difference in " : "";
        return happened
                ? difference + "the share of runs in which " + expected.metric() + " happened"
                : expected.statistic() + " of " + difference + expected.metric();
    }

    private static String bounds(Plan.Expectation expected) {
        StringJoiner bounds = new StringJoiner(", ");
        if (Double.isFinite(expected.min())) bounds.add("at least " + Numbers.exact(expected.min()));
        if (Double.isFinite(expected.max())) bounds.add("at most " + Numbers.exact(expected.max()));
        return bounds.toString();
    }
}
