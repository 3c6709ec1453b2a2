package dev.tactus.scenarios.trials;

import java.util.Map;

/**
 * How a trial went.
 *
 * @param trial what was asked for
 * @param status {@code ok}, {@code invariant}, {@code tick-limit}, {@code error} or {@code hung}
 * @param cause what went wrong, or the stop condition that ended it
 * @param hash of the world at the end, or empty
 * @param ticks how many ran
 * @param metrics at the end, with NaN for no value
 */
public record Evaluation(
        Trial trial, String status, String cause, String hash, long ticks, Map<String, Double> metrics) {
    /** The status of a run that ended well. */
    public static final String OK = "ok";

    public boolean isOk() {
        return status.equals(OK);
    }

    /** It is NaN for a run that did not end well. */
    public double valueOf(String metric) {
        return isOk() ? metrics.getOrDefault(metric, Double.NaN) : Double.NaN;
    }
}
