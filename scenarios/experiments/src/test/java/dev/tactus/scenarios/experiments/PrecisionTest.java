package dev.tactus.scenarios.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.ecs.Metric;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrecisionTest {
    private static final int REPEATS = 1000;

    private static Summary round(long firstSeed, int seeds, Metric metric, ToDoubleFunction<SplittableRandom> draw) {
        Plan plan = new Plan(
                "",
                firstSeed,
                seeds,
                List.of(new Plan.Arm("s", "a", Map.of(), 0, "", 30)),
                List.of(metric),
                Map.of(),
                Map.of(),
                List.of(),
                0,
                new Plan.About(Map.of(), List.of()));
        Map<Integer, RunResult> rows = new TreeMap<>();
        for (int run = 0; run < seeds; run++) {
            rows.put(
                    run,
                    new RunResult(
                            run,
                            RunResult.OK,
                            "",
                            "",
                            0,
                            0,
                            DoubleList.of(draw.applyAsDouble(new SplittableRandom(plan.seedOf(run)))),
                            DoubleList.of(),
                            ""));
        }
        return new Summary(plan, rows);
    }

    /** With skewed values, a sample that varies little also has a low mean, so stopping on one would show here. */
    @ParameterizedTest
    @CsvSource({"normal, 0, 0.25", "exponential, 1, 0.2", "rare, 0.1, 0.05"})
    void intervalsAreAsNarrowAsAskedAndStillCover(String kind, double truth, double halfWidth)
            throws InterruptedException {
        Metric metric = Metric.named("x").of(kind.equals("rare") ? Metric.Kind.SHARE : Metric.Kind.NUMBER);
        ToDoubleFunction<SplittableRandom> draw = random -> kind.equals("normal")
                ? random.nextGaussian()
                : kind.equals("rare") ? (random.nextDouble() < truth ? 1 : 0) : random.nextExponential();
        Precision precision = new Precision(Map.of("x", halfWidth), 10_000);
        double[] means = new double[REPEATS];
        int covered = 0;
        long[] spent = {0};
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Summary last = precision.reach(
                    (round, from, seeds) -> {
                        spent[0] += seeds;
                        return round(from, seeds, metric, draw);
                    },
                    repeat * 1_000_000L,
                    10);
            assertThat(precision.verdicts(last)).singleElement().matches(Verdict::met);
            Sample sample = last.metric("x").estimate(0).sample();
            means[repeat] = sample.mean();
            covered += sample.low() <= truth && truth <= sample.high() ? 1 : 0;
        }
        Sample bias = Sample.of(means, false);
        System.out.printf(
                Locale.ROOT,
                "%s: covers %.3f, mean %.4f, %d runs%n",
                kind,
                (double) covered / REPEATS,
                bias.mean(),
                spent[0] / REPEATS);
        assertThat(bias.mean()).isCloseTo(truth, within(3 * bias.sd() / Math.sqrt(REPEATS)));
        assertThat((double) covered / REPEATS).isCloseTo(0.95, within(0.021));
    }
}
