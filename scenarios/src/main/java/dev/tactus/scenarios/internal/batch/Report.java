package dev.tactus.scenarios.internal.batch;

import static dev.tactus.scenarios.internal.text.Markup.fill;

import dev.tactus.scenarios.internal.text.Numbers;

/** {@code report.html}: one file without scripts or outside requests. Its colours suit colour-blind readers. */
final class Report {
    private static final String HEAD = """
            <!doctype html>
            <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <title>Tactus batch</title>
            <style>
            body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; max-width: 920px; margin: 2em auto; padding: 0 1em }
            h2 { margin-top: 2em; border-bottom: 1px solid #d5dae1 }
            table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums }
            th, td { padding: .25em .8em; text-align: right; border-bottom: 1px solid #e8ebef }
            th:first-child, caption { text-align: left } td, caption { white-space: nowrap }
            text { font-size: 13px; fill: #4a5565 } rect { fill: #56b4e9 } circle { fill: #1c2430 }
            .grid { stroke: #e8ebef } .interval { stroke: #d55e00; stroke-width: 4 }
            polyline { fill: none; stroke: #1c2430; stroke-width: 1.5 } .unmet { color: #a33f00; font-weight: 600 }
            </style>
            <h1>Tactus batch</h1>
            """;

    private final Summary summary;
    private final Plan plan;
    private final StringBuilder page = new StringBuilder(HEAD);

    private Report(Summary summary, Plan plan) {
        this.summary = summary;
        this.plan = plan;
    }

    static String of(Summary summary, Plan plan) {
        Report report = new Report(summary, plan);
        report.addOverview();
        report.addPareto();
        plan.metrics().forEach(report::addMetric);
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
                " Blue bars are the runs, the black dot is their mean, and the orange bar is its 95% interval.</p><ul>\n");
        for (Summary.Verdict each : summary.verdicts()) {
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
                page.append("<td>")
                        .append(Numbers.brief(summary.sample(arm, metric).mean()));
            }
        });
        page.append("</table>\n");
    }

    private void addMetric(String metric) {

        page.append(fill("<h2>%s</h2>\n", metric))
                .append(new Plots(summary, plan, metric).arms())
                .append(SweepPlot.allOf(summary, plan, metric));
        page.append(
                "<table><tr><th>arm<th>runs<th>mean [95%]<th>sd<th>median<th>paired difference from the baseline\n");
        for (int arm = 0; arm < plan.arms().size(); arm++) {
            Sample sample = summary.sample(arm, metric);
            String difference = plan.arms().get(arm).baseline() == arm
                    ? "baseline"
                    : Summary.brief(summary.difference(arm, metric));
            page.append(fill(
                    "<tr><th>%s<td>%d<td>%s<td>%s<td>%s<td>%s\n",
                    summary.title(arm),
                    sample.n(),
                    Summary.brief(sample),
                    Numbers.brief(sample.sd()),
                    Numbers.brief(sample.p50()),
                    difference));
        }
        page.append("</table>\n");
    }
}
