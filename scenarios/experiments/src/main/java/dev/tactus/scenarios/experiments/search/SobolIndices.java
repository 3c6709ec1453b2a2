package dev.tactus.scenarios.experiments.search;

import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.trials.Evaluation;
import dev.tactus.scenarios.trials.Evaluator;
import dev.tactus.scenarios.trials.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/**
 * How much of a metric's variance each key explains, and how much the seed does, by Saltelli's design.
 *
 * <p>Each row has two settings with a seed each, A and B, and then A once with each key of B, and once with the seed of B. The rows are
 * blocks of one Sobol sequence, each with its bits flipped at random. The blocks are independent, so the jackknife over them gives the intervals.
 */
public final class SobolIndices {
    /** What the seed goes by among the keys. */
    public static final String SEED = "seed";

    private static final int BLOCKS = 32;

    private final List<Dimension> dimensions;
    private final List<Evaluation> runs;
    private final int width;

    /**
     * One key's shares of the variance. Each is the {@code mean} of a sample, with its interval.
     *
     * @param alone the first-order index: what knowing this key alone would explain
     * @param total with all its interactions: what would be left if all others were known
     */
    public record Index(String key, Sample alone, Sample total) {}

    /** Of the values at A and at B, and one more. */
    private interface Term {
        double of(double a, double b, double mixed);
    }

    private SobolIndices(List<Dimension> dimensions, List<Evaluation> runs) {
        this.dimensions = dimensions;
        this.runs = runs;
        width = dimensions.size() + 3;
    }

    /** With one row in each block, the intervals would miss too often. */
    public static int leastBudget(int keys) {
        return 2 * BLOCKS * (keys + 3);
    }

    /** The runs that a budget pays for. */
    public static int runsFor(int budget, int keys) {
        return budget - budget % (BLOCKS * (keys + 3));
    }

    public static SobolIndices run(List<Dimension> dimensions, int budget, long firstSeed, Evaluator evaluator)
            throws InterruptedException {
        int keys = dimensions.size();
        SplittableRandom random = new SplittableRandom(firstSeed);
        List<Trial> trials = new ArrayList<>();
        long seed = firstSeed;
        for (int block = 0; block < BLOCKS; block++) {
            long[] shift = LongStream.generate(() -> random.nextLong() >>> 12)
                    .limit(2L * keys)
                    .toArray();
            SobolSequenceGenerator sobol = new SobolSequenceGenerator(2 * keys);
            for (int row = 0; row < budget / (BLOCKS * (keys + 3)); row++, seed += 2) {
                double[] point = sobol.nextVector();
                Arrays.setAll(point, i -> ((long) (point[i] * 0x1p52) ^ shift[i]) * 0x1p-52);
                trials.addAll(row(
                        Dimension.settingAt(dimensions, point),
                        Dimension.settingAt(dimensions, Arrays.copyOfRange(point, keys, 2 * keys)),
                        seed));
            }
        }
        return new SobolIndices(dimensions, evaluator.evaluate(trials));
    }

    private static List<Trial> row(Map<String, String> a, Map<String, String> b, long seed) {
        List<Trial> row = new ArrayList<>(List.of(new Trial(a, seed), new Trial(b, seed + 1)));
        b.forEach((key, value) -> {
            Map<String, String> mixed = new LinkedHashMap<>(a);
            mixed.put(key, value);
            row.add(new Trial(mixed, seed));
        });
        row.add(new Trial(a, seed + 1));
        return row;
    }

    public List<Evaluation> runs() {
        return runs;
    }

    /** Those of A and B, which are a plain sample of the settings. */
    List<Evaluation> sample() {
        return IntStream.range(0, runs.size())
                .filter(run -> run % width < 2)
                .mapToObj(runs::get)
                .toList();
    }

    /** How many runs have no finite value. Their whole rows are left out. */
    long missing(Measure measure) {
        return runs.stream().filter(run -> !Double.isFinite(measure.in(run))).count();
    }

    /** The most important first. There are none for a metric that does not vary. */
    public List<Index> of(Measure measure) {
        double[] values = runs.stream().mapToDouble(measure::in).toArray();
        int[] rows = IntStream.range(0, values.length / width)
                .filter(row ->
                        Arrays.stream(values, row * width, (row + 1) * width).allMatch(Double::isFinite))
                .toArray();
        if (IntStream.of(rows)
                        .flatMap(row -> IntStream.of(row * width, row * width + 1))
                        .mapToDouble(run -> values[run])
                        .distinct()
                        .count()
                < 2) return List.of();
        double mean = IntStream.of(rows)
                .mapToDouble(row -> (values[row * width] + values[row * width + 1]) / 2)
                .average()
                .orElseThrow();
        Arrays.setAll(values, run -> values[run] - mean);
        double[] variance = sums(values, rows, 0, (a, b, mixed) -> (a * a + b * b) / 2);
        return IntStream.rangeClosed(0, dimensions.size())
                .mapToObj(key -> new Index(
                        key < dimensions.size() ? dimensions.get(key).key() : SEED,
                        jackknife(sums(values, rows, key, (a, b, mixed) -> b * (mixed - a)), variance),
                        jackknife(sums(values, rows, key, (a, b, mixed) -> (a - mixed) * (a - mixed) / 2), variance)))
                .sorted(Comparator.comparingDouble(index -> -index.total().mean()))
                .toList();
    }

    /** A sum for each block. */
    private double[] sums(double[] values, int[] rows, int key, Term term) {
        double[] sums = new double[BLOCKS];
        for (int row : rows) {
            sums[row / (values.length / width / BLOCKS)] +=
                    term.of(values[row * width], values[row * width + 1], values[row * width + 2 + key]);
        }
        return sums;
    }

    /** Tukey's pseudo-values of the ratio of two totals. */
    private static Sample jackknife(double[] parts, double[] wholes) {
        double part = DoubleStream.of(parts).sum();
        double whole = DoubleStream.of(wholes).sum();
        return Sample.of(
                        IntStream.range(0, BLOCKS)
                                .mapToDouble(block -> BLOCKS * part / whole
                                        - (BLOCKS - 1) * (part - parts[block]) / (whole - wholes[block]))
                                .toArray(),
                        false)
                .clamped(0, 1);
    }
}
