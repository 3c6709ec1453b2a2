package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.experiments.report.ReportPage;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Says in words which arm is best on one metric, by how much, and whether that is clear. */
final class Comparison {
    private static final int MOST_NAMED = 3;

    private final Summary summary;
    private final MetricSummary metric;
    private final Metric.Better better;

    /** The arms that have all their runs, the best or highest first. */
    private final List<Integer> ranked;

    private Comparison(Summary summary, MetricSummary metric) {
        this.summary = summary;
        this.metric = metric;
        String asked = summary.plan.pareto().get(metric.metric.name());
        better = asked == null
                ? metric.metric.better()
                : asked.equals("max") ? Metric.Better.HIGHER : Metric.Better.LOWER;
        ranked = summary.plan
                .armNumbers()
                .boxed()
                .filter(arm -> metric.estimate(arm).isComplete() && !Double.isNaN(meanOf(arm)))
                .sorted(Comparator.comparingDouble(arm -> better == Metric.Better.LOWER ? meanOf(arm) : -meanOf(arm)))
                .toList();
    }

    /** One for each of the foremost metrics. A shard has only some of the evidence, and so none. */
    static List<String> answers(Summary summary) {
        if (summary.runs() < summary.plan.runs()) return List.of();
        return summary.foremost().stream()
                .map(metric -> ReportPage.labelOf(metric.metric) + ": " + new Comparison(summary, metric).answer())
                .toList();
    }

    private String answer() {
        int arms = summary.plan.arms().size();
        if (arms == 1) return "the mean is " + metric.estimate(0).brief() + ".";
        String gaps = ranked.size() == arms
                ? ""
                : " " + Numbers.count(arms - ranked.size(), "arm") + " with missing runs cannot be ranked.";
        if (ranked.isEmpty()) return gaps.strip();
        if (ranked.size() == 1) return "only " + described(ranked.get(0)) + " has all its runs." + gaps;
        int last = ranked.get(ranked.size() - 1);
        if (meanOf(ranked.get(0)) == meanOf(last)) {
            return "no arm differs from " + Numbers.brief(meanOf(last)) + " on average." + gaps;
        }
        return (better == Metric.Better.NEITHER ? extremes(last) : winner()) + gaps;
    }

    private String extremes(int last) {
        return "highest with " + described(ranked.get(0)) + " and lowest with " + described(last) + ". They differ by "
                + lead(last)
                + (isClear(last)
                        ? ", which is clear."
                        : !leadOver(last).hasInterval() ? ", without an interval." : ", which could be chance.");
    }

    private String winner() {
        List<Integer> close =
                ranked.stream().skip(1).filter(arm -> !isClear(arm)).toList();
        String named = close.stream().limit(MOST_NAMED).map(summary::title).collect(Collectors.joining("; "));
        return described(ranked.get(0)) + " is best, by " + lead(ranked.get(1)) + " over " + described(ranked.get(1))
                + ". "
                + (!leadOver(ranked.get(1)).hasInterval()
                        ? "No interval tells whether that is clear."
                        : close.isEmpty()
                                ? "That is clear."
                                : "That is not clear: as good could be " + named
                                        + (close.size() > MOST_NAMED
                                                ? " and " + (close.size() - MOST_NAMED) + " more."
                                                : "."));
    }

    private Sample leadOver(int arm) {
        return better == Metric.Better.LOWER
                ? metric.differenceOf(arm, ranked.get(0))
                : metric.differenceOf(ranked.get(0), arm);
    }

    private String lead(int arm) {
        return leadOver(arm).meanWithInterval();
    }

    private boolean isClear(int arm) {
        return leadOver(arm).low() > 0;
    }

    private String described(int arm) {
        return summary.title(arm) + " (" + Numbers.brief(meanOf(arm)) + ")";
    }

    private double meanOf(int arm) {
        return metric.estimate(arm).sample().mean();
    }
}
