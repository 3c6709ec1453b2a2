package dev.tactus.scenarios.experiments.search;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.trials.Evaluation;
import dev.tactus.scenarios.trials.Evaluator;
import dev.tactus.scenarios.trials.Trial;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A standard test function with normal noise. Settings share none of it, which is the hard case. */
record NoisyFunction(String name, List<String> ranges, double least, double noise, ToDoubleFunction<double[]> truth)
        implements Evaluator {
    static final Measure VALUE = new Measure(Metric.named("value"), Double.NaN);

    private static final double[] HEIGHTS = {1, 1.2, 3, 3.2};
    private static final double[][] WIDTHS = {{3, 10, 30}, {0.1, 10, 35}, {3, 10, 30}, {0.1, 10, 35}};
    private static final double[][] CENTRES = {
        {0.3689, 0.117, 0.2673}, {0.4699, 0.4387, 0.747}, {0.1091, 0.8732, 0.5547}, {0.0381, 0.5743, 0.8828}
    };

    /** The ranges are off centre, since a Sobol sample and an odd grid would both hit the middle. */
    static List<NoisyFunction> standard() {
        return List.of(
                new NoisyFunction("sphere", Collections.nCopies(3, "-3.7..6.1"), 0, 2, x -> squares(x)),
                new NoisyFunction("hartmann", Collections.nCopies(3, "0..1"), -3.86278, 0.3, NoisyFunction::hartmann),
                new NoisyFunction(
                        "rosenbrock",
                        Collections.nCopies(3, "-2.048..2.048"),
                        0,
                        5,
                        x -> IntStream.range(0, 2)
                                .mapToDouble(i -> 100 * Math.pow(x[i + 1] - x[i] * x[i], 2) + Math.pow(1 - x[i], 2))
                                .sum()),
                new NoisyFunction(
                        "ackley",
                        Collections.nCopies(3, "-15..30"),
                        0,
                        1,
                        x -> 20
                                + Math.E
                                - 20 * Math.exp(-0.2 * Math.sqrt(squares(x) / 3))
                                - Math.exp(DoubleStream.of(x)
                                                .map(each -> Math.cos(2 * Math.PI * each))
                                                .sum()
                                        / 3)),
                new NoisyFunction(
                        "branin",
                        List.of("-5..10", "0..15"),
                        0.397887,
                        3,
                        x -> Math.pow(x[1] - 5.1 / (4 * Math.PI * Math.PI) * x[0] * x[0] + 5 / Math.PI * x[0] - 6, 2)
                                + 10 * (1 - 1 / (8 * Math.PI)) * Math.cos(x[0])
                                + 10));
    }

    static double squares(double[] x) {
        return DoubleStream.of(x).map(each -> each * each).sum();
    }

    private static double hartmann(double[] x) {
        return -IntStream.range(0, 4)
                .mapToDouble(i -> HEIGHTS[i]
                        * Math.exp(-IntStream.range(0, 3)
                                .mapToDouble(j -> WIDTHS[i][j] * Math.pow(x[j] - CENTRES[i][j], 2))
                                .sum()))
                .sum();
    }

    List<Dimension> dimensions() {
        return IntStream.range(0, ranges.size())
                .mapToObj(i -> Dimension.parse("x" + i, ranges.get(i)))
                .toList();
    }

    double at(Map<String, String> setting) {
        return truth.applyAsDouble(pointOf(setting));
    }

    static double[] pointOf(Map<String, String> setting) {
        return setting.values().stream().mapToDouble(Double::parseDouble).toArray();
    }

    /** The metric {@code first} is the first key with the noise's opposite, for constraints. */
    @Override
    public List<Evaluation> evaluate(List<Trial> trials) {
        return trials.stream()
                .map(trial -> {
                    double error = noise
                            * new SplittableRandom(trial.seed() * 1_000_000_007L
                                            + trial.values().toString().hashCode())
                                    .nextGaussian();
                    return new Evaluation(
                            trial,
                            "ok",
                            "",
                            "",
                            0,
                            Map.of(
                                    "value",
                                    at(trial.values()) + error,
                                    "first",
                                    pointOf(trial.values())[0] - error / 4));
                })
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
