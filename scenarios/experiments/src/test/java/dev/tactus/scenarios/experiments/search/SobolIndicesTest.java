package dev.tactus.scenarios.experiments.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.trials.Evaluation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ishigami's function with a = 7 and b = 0.1, plus noise of variance 4 that the seed alone decides. */
class SobolIndicesTest {
    private static final List<Dimension> KEYS = Stream.of("x0", "x1", "x2")
            .map(key -> Dimension.parse(key, "-3.1416..3.1416"))
            .toList();
    private static final double FIRST = Math.pow(1 + 0.1 * Math.pow(Math.PI, 4) / 5, 2) / 2;
    private static final double SECOND = 49.0 / 8;
    private static final double FIRST_WITH_THIRD = 0.01 * Math.pow(Math.PI, 8) * 8 / 225;

    private static List<SobolIndices.Index> indices(double noise, int budget, long seed) throws InterruptedException {
        return SobolIndices.run(
                        KEYS,
                        budget,
                        seed,
                        trials -> trials.stream()
                                .map(trial -> {
                                    double[] x = NoisyFunction.pointOf(trial.values());
                                    double value = Math.sin(x[0]) * (1 + 0.1 * Math.pow(x[2], 4))
                                            + 7 * Math.pow(Math.sin(x[1]), 2);
                                    return new Evaluation(
                                            trial,
                                            "ok",
                                            "",
                                            "",
                                            0,
                                            Map.of(
                                                    "value",
                                                    value + noise * new SplittableRandom(trial.seed()).nextGaussian()));
                                })
                                .toList())
                .of(NoisyFunction.VALUE);
    }

    @Test
    void givesThePublishedIndices() throws InterruptedException {
        List<SobolIndices.Index> found = indices(0, 50_000, 1);
        assertThat(found).extracting(SobolIndices.Index::key).containsExactly("x0", "x1", "x2", "seed");
        assertThat(found.stream().mapToDouble(index -> index.alone().mean()).toArray())
                .containsExactly(new double[] {0.3139, 0.4424, 0, 0}, within(0.015));
        assertThat(found.stream().mapToDouble(index -> index.total().mean()).toArray())
                .containsExactly(new double[] {0.5576, 0.4424, 0.2437, 0}, within(0.015));
    }

    @ParameterizedTest
    @ValueSource(ints = {384, 1536})
    @Tag("full")
    void intervalsCoverAsOftenAsTheyClaim(int budget) throws InterruptedException {
        double variance = FIRST + SECOND + FIRST_WITH_THIRD + 4;
        Map<String, Double> total =
                Map.of("x0", FIRST + FIRST_WITH_THIRD, "x1", SECOND, "x2", FIRST_WITH_THIRD, "seed", 4.0);
        Map<String, Double> alone = Map.of("x0", FIRST, "x1", SECOND, "x2", 0.0, "seed", 4.0);
        int covered = 0;
        for (int repeat = 0; repeat < 400; repeat++) {
            for (SobolIndices.Index index : indices(2, budget, repeat * 10_000L)) {
                covered += covers(index.total(), total.get(index.key()) / variance)
                        + covers(index.alone(), alone.get(index.key()) / variance);
            }
        }
        System.out.printf(Locale.ROOT, "%d runs: %.3f%n", budget, covered / 3200.0);
        assertThat(covered / 3200.0).isCloseTo(0.95, within(0.025));
    }

    private static int covers(Sample interval, double truth) {
        return interval.low() <= truth && truth <= interval.high() ? 1 : 0;
    }
}
