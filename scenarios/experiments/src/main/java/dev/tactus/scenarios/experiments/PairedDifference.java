package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.Json;
import java.util.Locale;
import java.util.Map;

/**
 * An arm's paired difference from its baseline.
 *
 * @param comparisons how many arms share that baseline. The interval and {@code p} allow for all of them
 */
record PairedDifference(Estimate difference, double p, int comparisons, Metric.Better better) {
    /** "better" or "worse" where all runs are there and the interval leaves no doubt, and otherwise empty. */
    String judgement() {
        Sample sample = difference.sample();
        boolean clear = difference.isComplete() && (sample.low() > 0 || sample.high() < 0);
        if (!clear || better == Metric.Better.NEITHER) return "";
        return (sample.low() > 0) == (better == Metric.Better.HIGHER) ? "better" : "worse";
    }

    String brief() {
        String chance = Double.isNaN(p) ? "" : p < 0.001 ? ", p < 0.001" : String.format(Locale.ROOT, ", p = %.3f", p);
        return difference.brief() + chance + (judgement().isEmpty() ? "" : ", " + judgement());
    }

    Map<String, Object> asJson() {
        Map<String, Object> json = difference.asJson();
        json.putAll(Json.object("p", p, "comparisons", comparisons, "judgement", judgement()));
        return json;
    }
}
