package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.formats.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Kurtosis;

/**
 * Runs a batch with as many seeds as its intervals need.
 *
 * <p>Adding seeds until an interval looks narrow would stop on the samples that happen to vary little, whose intervals miss too often.
 * So earlier rounds only choose the size of the next, and the answer is one round of fresh seeds.
 *
 * @param halfWidths for some metrics, how far each interval may reach to either side
 */
public record Precision(Map<String, Double> halfWidths, int maxSeeds) {
    /** The folder that has a folder for each round. */
    public static final String ROUNDS = "rounds";

    private static final int FEWEST_SEEDS = 40;

    /** A round is at most so many times as large as the one that chose its size. */
    private static final int GROWTH = 4;

    /** By so many standard errors a round is made larger than seems needed, so that it seldom has to be done again. */
    private static final double MARGIN = 2.3;

    /** Normal values have 2, and exponential ones 8. */
    private static final double LEAST_UNSTEADINESS = 6;

    /** Does a round. */
    @FunctionalInterface
    public interface Rounds {
        Summary run(int round, long firstSeed, int seeds) throws InterruptedException;
    }

    /** Returns the round that counts. The first has at least {@code leastSeeds}. */
    public Summary reach(Rounds rounds, long firstSeed, int leastSeeds) throws InterruptedException {
        int least = Math.min(maxSeeds, Math.max(FEWEST_SEEDS, leastSeeds));
        long next = firstSeed;
        int seeds = least;
        boolean counts = least == maxSeeds;
        for (int round = 1; ; round++) {
            Summary summary = rounds.run(round, next, seeds);
            double excess = excessOf(summary);
            if (Double.isNaN(excess) || (counts && (excess <= 1 || seeds == maxSeeds))) return summary;
            next += seeds;
            int needed = (int) Math.min(maxSeeds, Math.max(least, needed(excess, seeds, unsteadinessOf(summary))));
            counts = needed <= (long) GROWTH * seeds;
            seeds = counts ? needed : Math.max(2 * seeds, Math.min(GROWTH * seeds, needed / GROWTH));
        }
    }

    /** Makes the round that counts the folder's own batch. */
    public static Summary publish(Summary round, Path folder, boolean resume) throws InterruptedException {
        return Batches.run(
                round.plan,
                Batches.from(round.rows),
                folder,
                new Batches.Options(Shard.WHOLE, resume, (done, all) -> {}));
    }

    /** Refuses a folder with results before any run is spent. */
    public static void requireUnused(Path folder, boolean resume) {
        try (ResultFolder results = new ResultFolder(folder)) {
            results.requireUnused(resume);
        } catch (IOException failure) {
            throw ResultFolder.unwritten(folder, failure);
        }
    }

    public List<Verdict> verdicts(Summary summary) {
        int seeds = summary.plan.seeds();
        return halfWidths.entrySet().stream()
                .map(asked -> {
                    double widest = widestOf(summary, asked.getKey());
                    String detail = Double.isNaN(widest)
                            ? "an arm has no interval"
                            : "with " + Numbers.count(seeds, "seed") + " its intervals reach at most "
                                    + Numbers.brief(widest) + " to either side";
                    return new Verdict(
                            "precision of " + asked.getKey(),
                            widest <= asked.getValue(),
                            detail + "; asked for " + Numbers.exact(asked.getValue())
                                    + (widest > asked.getValue()
                                            ? ", which needs a higher --max-seeds and a new --out"
                                            : ""),
                            seeds,
                            seeds);
                })
                .toList();
    }

    /** Both this round and the next have an error in their variance. */
    private static double needed(double excess, int seeds, double unsteadiness) {
        double plain = seeds * excess * excess;
        return Math.ceil(plain
                * StrictMath.exp(
                        MARGIN * Math.sqrt(unsteadiness / seeds + unsteadiness / Math.max(FEWEST_SEEDS, 2 * plain))));
    }

    /** The variance of the logarithm of a variance of n values, times n. It is their kurtosis less 1, which a sample underrates. */
    private double unsteadinessOf(Summary summary) {
        return halfWidths.keySet().stream()
                .map(summary::metric)
                .flatMapToDouble(metric -> summary.plan
                        .armNumbers()
                        .mapToDouble(arm -> Kurtosis.of(DoubleStream.of(metric.values(arm))
                                                .filter(Double::isFinite)
                                                .toArray())
                                        .getAsDouble()
                                + 2))
                .filter(Double::isFinite)
                .reduce(LEAST_UNSTEADINESS, Math::max);
    }

    /** How many times too wide the worst interval is. */
    private double excessOf(Summary summary) {
        return halfWidths.entrySet().stream()
                .mapToDouble(asked -> widestOf(summary, asked.getKey()) / asked.getValue())
                .max()
                .orElse(0);
    }

    private static double widestOf(Summary summary, String name) {
        MetricSummary metric = summary.metric(name);
        return summary.plan
                .armNumbers()
                .boxed()
                .flatMap(arm -> Stream.concat(
                        Stream.of(metric.estimate(arm)),
                        metric.comparison(arm).map(PairedDifference::difference).stream()))
                .map(Estimate::sample)
                .mapToDouble(sample -> Math.max(sample.high() - sample.mean(), sample.mean() - sample.low()))
                .max()
                .orElseThrow();
    }
}
