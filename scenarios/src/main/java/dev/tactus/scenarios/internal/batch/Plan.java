package dev.tactus.scenarios.internal.batch;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * All that is known of a batch before it runs. Run number {@code i} is seed {@code i % seeds} of arm {@code i / seeds}.
 *
 * @param fingerprint a digest of whatever can affect a result
 * @param metrics the names of all arms' metrics
 * @param pareto for some metrics, {@code min} or {@code max}
 */
public record Plan(
        String fingerprint,
        long firstSeed,
        int seeds,
        List<Arm> arms,
        List<String> metrics,
        Map<String, String> pareto,
        List<Expectation> expectations)
        implements Serializable {
    public static final int MAX_ARMS = 1000;
    public static final int MAX_RUNS = 1_000_000;

    /**
     * One variant of one scenario.
     *
     * @param swept the values of the swept keys
     * @param baseline the number of the arm that it is compared with, which may be its own
     * @param command what runs it again, given a seed
     */
    public record Arm(String scenario, String name, Map<String, String> swept, int baseline, String command)
            implements Serializable {}

    /** Bounds on one of {@link Sample#STATISTICS} of a metric in one arm, or of its difference from the baseline. */
    public record Expectation(
            String name, int arm, String metric, String statistic, boolean difference, double min, double max)
            implements Serializable {}

    public int runs() {
        return arms.size() * seeds;
    }

    public Arm armOf(int run) {
        return arms.get(run / seeds);
    }

    public long seedOf(int run) {
        return firstSeed + run % seeds;
    }

    List<String> sweptKeys() {
        return arms.stream()
                .flatMap(arm -> arm.swept().keySet().stream())
                .distinct()
                .toList();
    }
}
