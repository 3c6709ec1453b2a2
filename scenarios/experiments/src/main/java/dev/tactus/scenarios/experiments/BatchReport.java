package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.experiments.report.ReportPage;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A batch's page: the question, the answer, and then the evidence for each metric. */
final class BatchReport {
    private static final int MOST_FAILURES = 20;

    private final Summary summary;
    private final Plan plan;
    private final ReportPage page;
    private final BatchPlots plots;

    private BatchReport(Summary summary) {
        this.summary = summary;
        plan = summary.plan;
        page = new ReportPage(
                plan.arms().stream().map(Plan.Arm::scenario).distinct().collect(Collectors.joining(", ")),
                plan.metrics());
        plots = new BatchPlots(summary, page);
    }

    static String of(Summary summary) {
        BatchReport report = new BatchReport(summary);
        report.addOverview();
        report.addPareto();
        Stream.concat(summary.foremost().stream(), summary.metrics().stream())
                .distinct()
                .forEach(report::addMetric);
        return report.page.html();
    }

    private void addOverview() {
        plan.about().descriptions().values().stream()
                .filter(text -> !text.isEmpty())
                .forEach(text -> page.add("<p>%s</p>", text));
        page.add("<p><b>%s</b></p>", question());
        page.answers(Comparison.answers(summary));
        page.add("<ul>");
        for (Verdict each : summary.verdicts()) {
            page.add(
                    each.met() ? "<li>Met: %s: %s" : "<li class=\"unmet\">Not met: %s: %s", each.name(), each.detail());
        }
        page.add("</ul>");
        if (summary.failedRuns() > 0) addFailures();
        page.add(
                "<p class=\"small\">%s, of which %d failed. Each arm has the same %s, from %d. Brackets and bars are 95%% intervals."
                        + " Small dots are runs: click one to see it. Large dots are means, hollow where runs are missing. %s</p>",
                Numbers.count(summary.runs(), "run"),
                summary.failedRuns(),
                Numbers.count(plan.seeds(), "seed"),
                plan.firstSeed(),
                summary.multiplicity());
    }

    private void addFailures() {
        page.add(
                "<details><summary class=\"unmet\">%s failed</summary><ul>",
                Numbers.count(summary.failedRuns(), "run"));
        summary.failures()
                .limit(MOST_FAILURES)
                .forEach(row ->
                        page.add("<li>%s: %s<br><code>%s</code>", row.status(), row.cause(), summary.replay(row)));
        page.add("</ul></details>");
    }

    private String question() {
        if (plan.arms().size() == 1) return "What are its results, over many seeds?";
        if (plan.sweptKeys().isEmpty()) return "How do its " + plan.arms().size() + " arms differ?";
        return "How do its results depend on "
                + String.join(", ", plan.sweptKeys()).replaceFirst(", ([^,]*)$", " and $1") + "?";
    }

    private void addPareto() {
        if (plan.pareto().isEmpty()) return;
        page.add(
                "<h2>Pareto front</h2><p>No other arm matches one of these on all of these metrics and beats it on one.</p>");
        page.table(
                Batches.joined(
                        List.of("arm"),
                        plan.pareto().entrySet().stream()
                                .map(goal -> goal.getKey() + " (" + goal.getValue() + ")")
                                .toList()),
                summary.paretoFront()
                        .mapToObj(arm -> Batches.joined(
                                List.of(summary.title(arm)),
                                plan.pareto().keySet().stream()
                                        .map(metric -> summary.metric(metric).estimate(arm))
                                        .map(estimate -> estimate.covered(
                                                Numbers.brief(estimate.sample().mean())))
                                        .toList())));
        plan.armNumbers()
                .forEach(arm -> summary.gapOf(arm)
                        .ifPresent(gap -> page.add(
                                "<p class=\"unmet\">%s is no candidate, since %s.</p>", summary.title(arm), gap)));
    }

    private void addMetric(MetricSummary metric) {
        page.heading(metric.metric);
        plots.of(metric).forEach(page::plot);
        page.table(
                List.of("arm", "mean [95%]", "paired difference from the baseline", "runs", "sd", "median"),
                plan.armNumbers().mapToObj(arm -> row(metric, arm)));
        plan.armNumbers()
                .forEach(arm -> metric.timeUntil(arm)
                        .filter(TimeUntil::isCensored)
                        .ifPresent(time -> page.add("<p>%s: %s.</p>", summary.title(arm), time.brief())));
    }

    private List<String> row(MetricSummary metric, int arm) {
        Estimate estimate = metric.estimate(arm);
        return List.of(
                summary.title(arm),
                estimate.sample().meanWithInterval(),
                metric.comparison(arm).map(PairedDifference::brief).orElse("baseline"),
                estimate.coverage().isEmpty() ? Integer.toString(estimate.runs()) : estimate.coverage(),
                Estimate.shown(estimate.sample().sd()),
                Estimate.shown(estimate.sample().p50()));
    }
}
