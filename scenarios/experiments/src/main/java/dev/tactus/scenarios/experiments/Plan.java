package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.definition.Experiment;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * All that is known of a batch before it runs. Run number {@code i} is seed {@code i % seeds} of arm {@code i / seeds}.
 *
 * @param fingerprint a digest of whatever can affect a result
 * @param metrics all arms' metrics
 * @param substitutes for some metrics, what a missing run counts as
 * @param pareto for some metrics, {@code min} or {@code max}
 * @param every the ticks between the samples of each run's series, or 0 for no series
 */
public record Plan(
        String fingerprint,
        long firstSeed,
        int seeds,
        List<Arm> arms,
        List<Metric> metrics,
        Map<String, Double> substitutes,
        Map<String, String> pareto,
        List<Expectation> expectations,
        long every,
        About about)
        implements Serializable {
    /**
     * One variant of one scenario.
     *
     * @param swept the values of the swept keys
     * @param baseline the number of the arm that it is compared with, which may be its own
     * @param command what runs it again, given a seed
     * @param ticksPerSecond its rate, or 0 if the folder does not tell
     */
    public record Arm(
            String scenario, String name, Map<String, String> swept, int baseline, String command, int ticksPerSecond)
            implements Serializable {}

    /** Bounds on one of {@link Experiment#STATISTICS} of a metric in one arm, or of its difference from the baseline. */
    public record Expectation(
            String name, int arm, String metric, String statistic, boolean difference, double min, double max)
            implements Serializable {}

    /**
     * What readers are told first.
     *
     * @param descriptions by the scenarios' names
     * @param ownMetrics those that the files define, and no plugin
     */
    public record About(Map<String, String> descriptions, List<String> ownMetrics) implements Serializable {}

    public int runs() {
        return arms.size() * seeds;
    }

    public Arm armOf(int run) {
        return arms.get(run / seeds);
    }

    public long seedOf(int run) {
        return firstSeed + run % seeds;
    }

    public List<String> metricNames() {
        return metrics.stream().map(Metric::name).toList();
    }

    IntStream armNumbers() {
        return IntStream.range(0, arms.size());
    }

    IntStream runsOf(int arm) {
        return IntStream.range(arm * seeds, (arm + 1) * seeds);
    }

    List<String> sweptKeys() {
        return arms.stream()
                .flatMap(arm -> arm.swept().keySet().stream())
                .distinct()
                .toList();
    }
}
