package dev.tactus.scenarios.internal.batch;

import dev.tactus.scenarios.internal.text.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;

/** What some values say. {@code low} and {@code high} are a 95% interval for their true mean. NaN is no value. */
public record Sample(
        int n,
        double mean,
        double sd,
        double min,
        double p5,
        double p50,
        double p95,
        double max,
        double low,
        double high) {
    public static final List<String> STATISTICS =
            List.of("mean", "sd", "min", "p5", "p50", "p95", "max", "low", "high");

    private static final double ERROR_RATE = 0.05;

    /** A rate, whose values are all 0 or 1, gets Wilson's interval. Others get Student's. */
    public static Sample of(double[] all, boolean rate) {
        double[] values = DoubleStream.of(all).filter(Double::isFinite).toArray();
        Sample plain = withStudentInterval(values);
        if (values.length == 0 || !rate) {
            return plain;
        }
        Interval wilson = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(
                values.length, (int) DoubleStream.of(values).sum(), ERROR_RATE);
        return plain.between(
                plain.mean() == 0 ? 0 : wilson.getLowerBound(), plain.mean() == 1 ? 1 : wilson.getUpperBound());
    }

    /** Of each value less its partner. Two rates get Agresti and Min's interval, which holds up where few pairs differ. */
    public static Sample ofDifferences(double[] values, double[] baseline, boolean rate) {
        double[] differences = IntStream.range(0, values.length)
                .mapToDouble(i -> values[i] - baseline[i])
                .filter(Double::isFinite)
                .toArray();
        Sample plain = withStudentInterval(differences);
        if (differences.length == 0 || !rate) {
            return plain;
        }
        double pairs = differences.length + 2.0;
        double up = (DoubleStream.of(differences).filter(each -> each > 0).count() + 0.5) / pairs;
        double down = (DoubleStream.of(differences).filter(each -> each < 0).count() + 0.5) / pairs;
        double z = NormalDistribution.of(0, 1).inverseSurvivalProbability(ERROR_RATE / 2);
        double half = z * Math.sqrt((up + down - (up - down) * (up - down)) / pairs);
        return plain.between(Math.max(-1, up - down - half), Math.min(1, up - down + half));
    }

    /** The count, and then each of {@link #STATISTICS}. */
    Map<String, Object> asJson() {
        Map<String, Object> json = Json.object("n", n);
        for (String statistic : STATISTICS) {
            json.put(statistic, get(statistic));
        }
        return json;
    }

    double get(String statistic) {
        return new double[] {mean, sd, min, p5, p50, p95, max, low, high}[STATISTICS.indexOf(statistic)];
    }

    static boolean isRate(double[] values) {
        return DoubleStream.of(values).allMatch(value -> value == 0 || value == 1 || !Double.isFinite(value));
    }

    private static Sample withStudentInterval(double[] values) {
        int n = values.length;
        double mean = Mean.of(values).getAsDouble();
        double variance = n < 2 ? Double.NaN : Variance.of(values).getAsDouble();
        double[] at = Quantile.withDefaults()
                .withCopy(true)
                .with(Quantile.EstimationMethod.HF7)
                .evaluate(values, 0, 0.05, 0.5, 0.95, 1);
        Sample open =
                new Sample(n, mean, Math.sqrt(variance), at[0], at[1], at[2], at[3], at[4], Double.NaN, Double.NaN);
        if (!Double.isFinite(variance)) {
            return open;
        }
        Interval student = NormalConfidenceInterval.MEAN.fromErrorRate(mean, variance, n, ERROR_RATE);
        return open.between(student.getLowerBound(), student.getUpperBound());
    }

    private Sample between(double lower, double upper) {
        return new Sample(n, mean, sd, min, p5, p50, p95, max, lower, upper);
    }
}
