package dev.tactus.scenarios.experiments;

import static dev.tactus.scenarios.formats.text.Markup.fill;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.Numbers;

/** {@code report.html}: one file without scripts or outside requests. Its colours suit colour-blind readers. */
final class HtmlReport {
    private static final String HEAD = """
            <!doctype html>
            <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <title>Tactus batch</title>
            <style>
            body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; max-width: 1080px; margin: 2em auto; padding: 0 1em }
            h2 { margin-top: 2em; border-bottom: 1px solid #d5dae1 }
            table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums }
            th, td { padding: .25em .8em; text-align: right; border-bottom: 1px solid #e8ebef }
            th:first-child, caption { text-align: left } th, td, caption { white-space: nowrap } svg { max-width: 920px }
            text { font-size: 13px; fill: #4a5565 } rect { fill: #56b4e9 } circle { fill: #1c2430 }
            .grid { stroke: #e8ebef } .interval { stroke: #d55e00; stroke-width: 4 }
            polyline { fill: none; stroke: #1c2430; stroke-width: 1.5 } .unmet { color: #a33f00; font-weight: 600 }
            text.unmet { fill: #a33f00 } circle.partial { fill: #fff; stroke: #a33f00; stroke-width: 2 }
            </style>
            <h1>Tactus batch</h1>
            """;

    private final Summary summary;
    private final Plan plan;
    private final StringBuilder page = new StringBuilder(HEAD);

    private HtmlReport(Summary summary) {
        this.summary = summary;
        this.plan = summary.plan;
    }

    static String of(Summary summary) {
        HtmlReport report = new HtmlReport(summary);
        report.addOverview();
        report.addPareto();
        summary.metrics().forEach(report::addMetric);
        return report.page + "</html>\n";
    }

    private void addOverview() {
        page.append(fill(
                "<p>%s, of which %d failed. Each arm has the same %s, from %d.",
                Numbers.count(summary.runs(), "run"),
                summary.failedRuns(),
                Numbers.count(plan.seeds(), "seed"),
                plan.firstSeed()));
        page.append(
                " Blue bars are the runs, the dot is their mean (hollow where runs are missing), and the orange bar is its 95% interval. ");
        page.append(fill("%s</p><ul>\n", summary.multiplicity()));
        for (Verdict each : summary.verdicts()) {
            page.append(fill(
                    each.met() ? "<li>Met: %s: %s\n" : "<li class=\"unmet\">Not met: %s: %s\n",
                    each.name(),
                    each.detail()));
        }
        summary.failures()
                .limit(20)
                .forEach(row -> page.append(fill(
                        "<li><span class=\"unmet\">%s</span>: %s<br><code>%s</code>\n",
                        row.status(), row.cause(), summary.replay(row))));
        page.append("</ul>\n");
    }

    private void addPareto() {
        if (plan.pareto().isEmpty()) return;
        page.append("<h2>Pareto front</h2><table><tr><th>arm");
        plan.pareto().forEach((metric, direction) -> page.append(fill("<th>%s (%s)", metric, direction)));
        summary.paretoFront().forEach(arm -> {
            page.append(fill("<tr><th>%s", summary.title(arm)));
            for (String metric : plan.pareto().keySet()) {
                Estimate estimate = summary.metric(metric).estimate(arm);
                page.append(fill(
                        "<td>%s",
                        estimate.covered(Numbers.brief(estimate.sample().mean()))));
            }
        });
        page.append("</table>\n");
        plan.armNumbers()
                .forEach(arm -> summary.gapOf(arm)
                        .ifPresent(gap -> page.append(
                                fill("<p class=\"unmet\">%s is no candidate, since %s.\n", summary.title(arm), gap))));
    }

    private void addMetric(MetricSummary metric) {
        page.append(fill("<h2>%s</h2>\n", SummaryText.labelOf(metric.metric)))
                .append(meaningOf(metric.metric))
                .append(new ArmPlot(summary, metric).arms())
                .append(SweepPlot.allOf(summary, metric))
                .append("<table><tr><th>arm<th>runs<th>mean [95%]<th>sd<th>median")
                .append("<th>paired difference from the baseline\n");
        plan.armNumbers().forEach(arm -> addRow(metric, arm));
        page.append("</table>\n");
        plan.armNumbers()
                .forEach(arm -> metric.timeUntil(arm)
                        .filter(TimeUntil::isCensored)
                        .ifPresent(time -> page.append(fill("<p>%s: %s.\n", summary.title(arm), time.brief()))));
    }

    private static String meaningOf(Metric metric) {
        String better = switch (metric.better()) {
            case LOWER -> "Lower is better.";
            case HIGHER -> "Higher is better.";
            case NEITHER -> "";
        };
        String words = (metric.meaning().replaceFirst("(?<=[^.?!])$", ".") + " " + better).strip();
        return words.isEmpty() ? "" : fill("<p>%s</p>\n", words);
    }

    private void addRow(MetricSummary metric, int arm) {
        Estimate estimate = metric.estimate(arm);
        page.append(fill(
                "<tr><th>%s<td>%s<td>%s<td>%s<td>%s<td>%s\n",
                summary.title(arm),
                estimate.coverage().isEmpty() ? estimate.runs() : estimate.coverage(),
                estimate.meanWithInterval(),
                Estimate.shown(estimate.sample().sd()),
                Estimate.shown(estimate.sample().p50()),
                metric.comparison(arm).map(PairedDifference::brief).orElse("baseline")));
    }
}
