package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.experiments.report.ChartData;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;

/**
 * What some values say. {@code low} and {@code high} are an interval for their true mean. NaN is no value, among the
 * values and in the result. Infinity is a value, which leaves no spread and no interval.
 */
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

    static final double ERROR_RATE = 0.05;

    /** Values that are all yes or no, as 1 or 0, get Wilson's 95% interval. Others get Student's. */
    public static Sample of(double[] all, boolean binary) {
        double[] values = present(DoubleStream.of(all));
        Sample plain = withStudentInterval(values, ERROR_RATE);
        if (values.length == 0 || !binary) {
            return plain;
        }
        Interval wilson = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(
                values.length, (int) DoubleStream.of(values).sum(), ERROR_RATE);
        return plain.between(
                plain.mean() == 0 ? 0 : wilson.getLowerBound(), plain.mean() == 1 ? 1 : wilson.getUpperBound());
    }

    /**
     * Of each value less its partner. Yes and no get Agresti and Min's interval, which holds up where few pairs differ.
     *
     * @param comparisons how many such intervals are to hold together at 95%, by Bonferroni's inequality
     */
    public static Sample ofDifferences(double[] values, double[] baseline, boolean binary, int comparisons) {
        double errorRate = ERROR_RATE / comparisons;
        double[] differences = present(IntStream.range(0, values.length).mapToDouble(i -> values[i] - baseline[i]));
        Sample plain = withStudentInterval(differences, errorRate);
        if (differences.length == 0 || !binary) {
            return plain;
        }
        double pairs = differences.length + 2.0;
        double up = (DoubleStream.of(differences).filter(each -> each > 0).count() + 0.5) / pairs;
        double down = (DoubleStream.of(differences).filter(each -> each < 0).count() + 0.5) / pairs;
        double z = NormalDistribution.of(0, 1).inverseSurvivalProbability(errorRate / 2);
        double half = z * Math.sqrt((up + down - (up - down) * (up - down)) / pairs);
        return plain.between(up - down - half, up - down + half).within(-1, 1);
    }

    public Map<String, Object> asJson() {
        Map<String, Object> json = Json.object("n", n);
        for (String statistic : STATISTICS) json.put(statistic, Json.measured(get(statistic)));
        return json;
    }

    public ChartData.Spread spread() {
        return new ChartData.Spread(mean, low, high);
    }

    public String meanWithInterval() {
        return Estimate.shown(mean)
                + (hasInterval() ? " [" + Numbers.brief(low) + ", " + Numbers.brief(high) + "]" : "");
    }

    double get(String statistic) {
        return new double[] {mean, sd, min, p5, p50, p95, max, low, high}[STATISTICS.indexOf(statistic)];
    }

    boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** With the interval that suits a metric's kind. */
    public static Sample of(double[] values, Metric.Kind kind, boolean binary) {
        Sample sample = of(values, binary);
        return kind == Metric.Kind.NUMBER
                ? sample
                : sample.within(0, kind == Metric.Kind.SHARE ? 1 : Double.POSITIVE_INFINITY);
    }

    /** Whether values are yes or no. A plain number is only if it has both answers, and a count never. */
    public static boolean isBinary(DoubleStream values, Metric.Kind kind) {
        double[] seen = values.filter(value -> !Double.isNaN(value))
                .map(value -> value == 0 ? 0 : value == 1 ? 1 : 2)
                .distinct()
                .toArray();
        return DoubleStream.of(seen).allMatch(value -> value < 2)
                && (kind == Metric.Kind.SHARE || (kind == Metric.Kind.NUMBER && seen.length == 2));
    }

    /** Cuts the interval to the range that the values can have, if they do keep to it. */
    Sample within(double least, double most) {
        return min < least || max > most ? this : between(Math.max(low, least), Math.min(high, most));
    }

    /** For an estimate of something that lies in a range, though the estimate need not. */
    public Sample clamped(double least, double most) {
        DoubleUnaryOperator clamp = value -> Math.max(least, Math.min(most, value));
        return new Sample(
                n,
                clamp.applyAsDouble(mean),
                sd,
                min,
                p5,
                p50,
                p95,
                max,
                clamp.applyAsDouble(low),
                clamp.applyAsDouble(high));
    }

    private static double[] present(DoubleStream values) {
        return values.filter(value -> !Double.isNaN(value)).toArray();
    }

    private static Sample withStudentInterval(double[] values, double errorRate) {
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
        Interval student = NormalConfidenceInterval.MEAN.fromErrorRate(mean, variance, n, errorRate);
        return open.between(student.getLowerBound(), student.getUpperBound());
    }

    private Sample between(double lower, double upper) {
        return new Sample(n, mean, sd, min, p5, p50, p95, max, lower, upper);
    }
}
