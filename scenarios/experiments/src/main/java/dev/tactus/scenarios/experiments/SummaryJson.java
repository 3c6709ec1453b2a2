package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Spelling;
import java.util.Map;

/** {@code summary.json}. */
final class SummaryJson {
    private static final int MOST_FAILURES_LISTED = 100;

    private SummaryJson() {}

    static String of(Summary summary) {
        Plan plan = summary.plan;
        Map<String, Object> metrics = Json.object();
        plan.metrics().forEach(metric -> metrics.put(metric.name(), describe(metric)));
        Map<String, Object> json = Json.object("version", 1, "runs", summary.runs(), "failed", summary.failedRuns());
        json.put("answers", Comparison.answers(summary));
        json.put("metrics", metrics);
        json.put("multiplicity", summary.multiplicity());
        json.put("arms", plan.armNumbers().mapToObj(arm -> arm(summary, arm)).toList());
        json.put(
                "pareto",
                summary.paretoFront()
                        .mapToObj(arm -> nameOf(plan.arms().get(arm)))
                        .toList());
        json.put(
                "expectations",
                summary.verdicts().stream().map(SummaryJson::verdict).toList());
        json.put(
                "failures",
                summary.failures()
                        .limit(MOST_FAILURES_LISTED)
                        .map(row -> failure(summary, row))
                        .toList());
        return Json.indented(json) + "\n";
    }

    private static Map<String, Object> describe(Metric metric) {
        Map<String, Object> json = Json.object("kind", Spelling.of(metric.kind()), "unit", metric.unit());
        json.putAll(Json.object("meaning", metric.meaning(), "better", Spelling.of(metric.better())));
        return json;
    }

    private static Map<String, Object> arm(Summary summary, int number) {
        Map<String, Object> metrics = Json.object();
        Map<String, Object> differences = Json.object();
        for (MetricSummary each : summary.metrics()) {
            Map<String, Object> estimate = each.estimate(number).asJson();
            each.timeUntil(number).ifPresent(time -> estimate.put("timeUntil", time.asJson()));
            metrics.put(each.metric.name(), estimate);
            each.comparison(number).ifPresent(paired -> differences.put(each.metric.name(), paired.asJson()));
        }
        Plan.Arm arm = summary.plan.arms().get(number);
        Map<String, Object> json = nameOf(arm);
        json.putAll(Json.object("swept", arm.swept(), "metrics", metrics));
        json.put("baseline", summary.plan.arms().get(arm.baseline()).name());
        json.put("differences", differences);
        return json;
    }

    private static Map<String, Object> verdict(Verdict verdict) {
        Map<String, Object> json = Json.object("name", verdict.name(), "met", verdict.met());
        json.putAll(Json.object("detail", verdict.detail(), "n", verdict.n(), "runs", verdict.runs()));
        return json;
    }

    private static Map<String, Object> failure(Summary summary, RunResult row) {
        Map<String, Object> json = nameOf(summary.plan.armOf(row.run()));
        json.putAll(Json.object("seed", summary.plan.seedOf(row.run()), "status", row.status()));
        json.putAll(Json.object("cause", row.cause(), "replay", summary.replay(row)));
        return json;
    }

    private static Map<String, Object> nameOf(Plan.Arm arm) {
        return Json.object("scenario", arm.scenario(), "arm", arm.name());
    }
}
