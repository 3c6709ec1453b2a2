package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.Map;

/**
 * A sample, and how much of the evidence it rests on.
 *
 * @param runs how many values there should be
 * @param substituted how many of the sample's values stand in for missing runs, as the experiment says
 */
record Estimate(Sample sample, int runs, int substituted) {
    boolean isComplete() {
        return sample.n() == runs;
    }

    /** As in "16 of 30 runs", or empty if each run gave a value of its own. */
    String coverage() {
        String own = (sample.n() - substituted) + " of " + Numbers.count(runs, "run");
        if (substituted > 0) return own + ", " + substituted + " substituted";
        return isComplete() ? "" : own;
    }

    String brief() {
        return covered(sample.meanWithInterval());
    }

    /** A text about this estimate, with the coverage where that matters. */
    String covered(String text) {
        return coverage().isEmpty() ? text : text + " (" + coverage() + ")";
    }

    Map<String, Object> asJson() {
        Map<String, Object> json = Json.object("n", sample.n(), "runs", runs, "substituted", substituted);
        json.putAll(sample.asJson());
        return json;
    }

    static String shown(double value) {
        return Double.isNaN(value) ? "no value" : Numbers.brief(value);
    }
}
