package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A time until something, over runs in some of which it never happened. Those are censored: all that is known is that
 * they would be later than the rest. So a quantile is known only if it falls among the runs in which it happened.
 *
 * @param happened of 1 for each run in which it happened, and 0 for each that ended without it
 * @param times with infinity for each run in which it is not known to have happened
 * @param limit how long the censored runs were, in words
 */
record TimeUntil(Estimate happened, Sample times, String limit) {
    private static final List<String> QUANTILES = List.of("p5", "p50", "p95");

    int count() {
        return (int) Math.round(happened.sample().mean() * happened.sample().n());
    }

    boolean isCensored() {
        return count() < happened.runs();
    }

    String brief() {
        return "happened in " + count() + " of " + Numbers.count(happened.runs(), "run") + ", a share of "
                + happened.brief() + "; "
                + QUANTILES.stream().map(name -> name + " " + quantile(name)).collect(Collectors.joining(", "));
    }

    /** A quantile that is not known is null. */
    Map<String, Object> asJson() {
        Sample share = happened.sample();
        Map<String, Object> json = Json.object("happened", count(), "runs", happened.runs(), "limit", limit);
        json.putAll(Json.object("share", share.mean(), "low", share.low(), "high", share.high()));
        for (String name : QUANTILES) json.put(name, times.get(name));
        return json;
    }

    private String quantile(String name) {
        if (Double.isFinite(times.get(name))) return Numbers.brief(times.get(name));
        return limit.isEmpty() ? "unknown" : "not within " + limit;
    }
}
