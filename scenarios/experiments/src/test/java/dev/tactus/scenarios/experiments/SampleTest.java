package dev.tactus.scenarios.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SampleTest {
    private static double[] coinFlips(SplittableRandom random, int n, double chance) {
        return random.doubles(n).map(draw -> draw < chance ? 1 : 0).toArray();
    }

    private static void assertCovers(double truth, Function<SplittableRandom, Sample> experiment) {
        SplittableRandom random = new SplittableRandom(1);
        long hits = Stream.generate(() -> experiment.apply(random))
                .limit(2000)
                .filter(sample -> sample.low() <= truth && truth <= sample.high())
                .count();
        assertThat(hits / 2000.0).isBetween(0.93, 0.98);
    }

    /** Gosset's sleep data, for which R's t.test gives the intervals. */
    @Test
    void meansAndPairedDifferencesMatchPublishedAnswers() {
        double[] first = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
        double[] second = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
        Sample alone = Sample.of(first, false);
        Sample paired = Sample.ofDifferences(second, first, false, 1);
        assertThat(new double[] {
                    alone.mean(),
                    alone.sd(),
                    alone.low(),
                    alone.high(),
                    alone.min(),
                    alone.p5(),
                    alone.p50(),
                    alone.max()
                })
                .containsExactly(
                        new double[] {0.75, 1.789010, -0.5297804, 2.0297804, -1.6, -1.42, 0.35, 3.7}, within(1e-6));
        assertThat(new double[] {paired.mean(), paired.low(), paired.high()})
                .containsExactly(new double[] {1.58, 0.7001142, 2.4598858}, within(1e-6));
    }

    @Test
    void aRateOfNoneStillHasAnIntervalAndMissingValuesDoNotCount() {
        double zSquared = 1.959964 * 1.959964;
        assertThat(Sample.of(new double[20], true).high()).isCloseTo(zSquared / (20 + zSquared), within(1e-6));
        assertThat(Sample.ofDifferences(new double[] {3, 5, Double.NaN}, new double[] {1, Double.NaN, 2}, false, 1)
                        .n())
                .isEqualTo(1);
        assertThat(Sample.of(new double[] {Double.NaN}, true).mean()).isNaN();
        assertThat(Sample.of(new double[] {7, 7}, false).low()).isEqualTo(7);
    }

    @Test
    void intervalsCoverTheTruthAboutNinetyFiveTimesInAHundred() {
        assertCovers(
                3,
                random -> Sample.of(
                        DoubleStream.generate(() -> random.nextGaussian(3, 2))
                                .limit(5)
                                .toArray(),
                        false));
        assertCovers(0.05, random -> Sample.of(coinFlips(random, 50, 0.05), true));
        assertCovers(
                0.1, random -> Sample.ofDifferences(coinFlips(random, 40, 0.2), coinFlips(random, 40, 0.1), true, 1));
        assertCovers(0.5, random -> {
            double[] baseline = random.doubles(12, 0, 100).toArray();
            return Sample.ofDifferences(
                    DoubleStream.of(baseline)
                            .map(value -> value + random.nextDouble())
                            .toArray(),
                    baseline,
                    false,
                    1);
        });
    }

    @Test
    void pValuesMatchPublishedAnswers() {
        double[] first = {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
        double[] second = {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
        assertThat(Significance.of(Sample.ofDifferences(second, first, false, 1), false))
                .isCloseTo(0.002833, within(1e-6));
        double[] won = {1, 1, 1, 1, 1, 1, 1, 0, 1, 0};
        double[] before = {0, 0, 0, 0, 0, 0, 0, 1, 1, 0};
        assertThat(Significance.of(Sample.ofDifferences(won, before, true, 1), true))
                .as("at most one head in eight tosses, either way round")
                .isCloseTo(2 * 9 / 256.0, within(1e-12));
        assertThat(Significance.holm(0.01, 0.04, 0.03, 0.005))
                .containsExactly(new double[] {0.03, 0.06, 0.06, 0.02}, within(1e-12));
    }

    @Test
    void theIntervalsOfEightArmsThatDoNotDifferAllHoldZeroAtLeastNinetyFiveTimesInAHundred() {
        SplittableRandom random = new SplittableRandom(1);
        Supplier<double[]> arm =
                () -> DoubleStream.generate(random::nextGaussian).limit(10).toArray();
        long together = Stream.generate(arm)
                .limit(2000)
                .filter(baseline -> Stream.generate(() -> Sample.ofDifferences(arm.get(), baseline, false, 8))
                        .limit(8)
                        .allMatch(sample -> sample.low() <= 0 && 0 <= sample.high()))
                .count();
        assertThat(together / 2000.0).isBetween(0.945, 0.975);
    }
}
