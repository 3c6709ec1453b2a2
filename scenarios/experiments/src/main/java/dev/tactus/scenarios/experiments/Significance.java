package dev.tactus.scenarios.experiments;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** Two-sided p-values for paired differences. NaN is no value. */
final class Significance {
    private Significance() {}

    /** Student's paired test, or for yes and no McNemar's exact one. */
    public static double of(Sample differences, boolean binary) {
        int n = differences.n();
        if (n < 2 || !Double.isFinite(differences.sd())) return Double.NaN;
        if (differences.mean() == 0) return 1;
        if (binary) return mcNemar(differences);
        double t = Math.abs(differences.mean()) * Math.sqrt(n) / differences.sd();
        return 2 * TDistribution.of(n - 1.0).survivalProbability(t);
    }

    /** Holm's step-down adjustment. A test without a value still counts among the comparisons. */
    public static double[] holm(double... p) {
        double[] adjusted = new double[p.length];
        List<Integer> order = IntStream.range(0, p.length)
                .boxed()
                .sorted(Comparator.comparingDouble(test -> p[test]))
                .toList();
        double floor = 0;
        for (int rank = 0; rank < p.length; rank++) {
            floor = Math.max(floor, Math.min(1, (p.length - rank) * p[order.get(rank)]));
            adjusted[order.get(rank)] = floor;
        }
        return adjusted;
    }

    /** Differences are -1, 0 or 1, so their sum of squares is the number of pairs that disagree. */
    private static double mcNemar(Sample differences) {
        int n = differences.n();
        double sum = n * differences.mean();
        double squares = (n - 1) * differences.sd() * differences.sd() + sum * differences.mean();
        int fewer = (int) Math.round((squares - Math.abs(sum)) / 2);
        return Math.min(
                1, 2 * BinomialDistribution.of((int) Math.round(squares), 0.5).cumulativeProbability(fewer));
    }
}
