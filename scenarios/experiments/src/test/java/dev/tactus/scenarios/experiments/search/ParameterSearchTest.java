package dev.tactus.scenarios.experiments.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.trials.Evaluation;
import dev.tactus.scenarios.trials.Evaluator;
import dev.tactus.scenarios.trials.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterSearchTest {
    private static final int BUDGET = 1000;
    private static final int REPEATS = 30;
    private static final Objective LEAST = new Objective(NoisyFunction.VALUE, Double.NEGATIVE_INFINITY, List.of());
    private static final NoisyFunction SPHERE = NoisyFunction.standard().get(0);

    static List<NoisyFunction> functions() {
        return NoisyFunction.standard();
    }

    private static List<ParameterSearch.Winner> winners(
            NoisyFunction function, Objective objective, int budget, int repeats) throws InterruptedException {
        List<ParameterSearch.Winner> winners = new ArrayList<>();
        for (int repeat = 0; repeat < repeats; repeat++) {
            winners.add(ParameterSearch.run(function.dimensions(), objective, budget, repeat * 10_000L, function));
        }
        return winners;
    }

    /** The mean regret of the best-looking point, with as many seeds for each as serves the peer best. */
    private static double peer(NoisyFunction function, BiFunction<Integer, SplittableRandom, List<double[]>> design) {
        return IntStream.of(1, 2, 4, 8)
                .mapToDouble(seeds -> IntStream.range(0, REPEATS)
                        .mapToDouble(repeat -> {
                            List<Map<String, String>> settings =
                                    design.apply(BUDGET / seeds, new SplittableRandom(repeat)).stream()
                                            .map(point -> Dimension.settingAt(function.dimensions(), point))
                                            .toList();
                            Map<Map<String, String>, Double> means =
                                    function.evaluate(Trial.paired(settings, repeat * 10_000L, seeds)).stream()
                                            .collect(Collectors.groupingBy(
                                                    run -> run.trial().values(),
                                                    Collectors.averagingDouble(NoisyFunction.VALUE::in)));
                            return function.at(Collections.min(means.entrySet(), Map.Entry.comparingByValue())
                                            .getKey())
                                    - function.least();
                        })
                        .average()
                        .orElseThrow())
                .min()
                .orElseThrow();
    }

    /** It is shifted at random, so that no grid is lucky. */
    private static List<double[]> grid(int points, int keys, SplittableRandom random) {
        int side = (int) (Math.pow(points, 1.0 / keys) + 1e-9);
        double[] shift = random.doubles(keys).toArray();
        return IntStream.range(0, (int) Math.pow(side, keys))
                .mapToObj(cell -> IntStream.range(0, keys)
                        .mapToDouble(key -> (Math.floorDiv(cell, (int) Math.pow(side, key)) % side + shift[key]) / side)
                        .toArray())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("functions")
    @Tag("full")
    void beatsAGridAndRandomSearch(NoisyFunction function) throws InterruptedException {
        int keys = function.ranges().size();
        double ours = winners(function, LEAST, BUDGET, REPEATS).stream()
                .mapToDouble(winner -> function.at(winner.setting()) - function.least())
                .average()
                .orElseThrow();
        double grid = peer(function, (points, random) -> grid(points, keys, random));
        double random = peer(
                function,
                (points, draws) -> Stream.generate(() -> draws.doubles(keys).toArray())
                        .limit(points)
                        .toList());
        System.out.printf(
                Locale.ROOT, "| %s | %s | %.2g | %.2g | %.2g |%n", function, function.noise(), ours, grid, random);
        assertThat(ours).isLessThan(Math.min(grid, random)).isLessThan(function.noise() / 2);
    }

    /** On a flat function the winner's lead is all luck. */
    @Test
    void theWinnersFigureIsUnbiasedAndItsIntervalCovers() throws InterruptedException {
        List<Sample> figures =
                winners(new NoisyFunction("flat", List.of("0..1", "0..1"), 0, 1, x -> 0), LEAST, 60, 600).stream()
                        .map(winner -> NoisyFunction.VALUE.over(winner.confirmation()))
                        .toList();
        assertThat(figures.stream().mapToDouble(Sample::mean).average().orElseThrow())
                .isCloseTo(0, within(3 / Math.sqrt(600 * 10)));
        assertThat(figures.stream()
                                .filter(each -> each.low() <= 0 && each.high() >= 0)
                                .count()
                        / 600.0)
                .isCloseTo(0.95, within(0.027));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 31, 47, 100, 333, 2000})
    void keepsToItsBudgetAndConfirmsOnSeedsOfItsOwn(int budget) throws InterruptedException {
        ParameterSearch.Winner winner = winners(SPHERE, LEAST, budget, 1).get(0);
        assertThat(winner.runs().size()).isBetween((int) (0.9 * budget), budget);
        long fresh = winner.confirmation().get(0).trial().seed();
        assertThat(winner.runs().stream().filter(run -> run.trial().seed() >= fresh))
                .containsExactlyElementsOf(winner.confirmation());
    }

    @Test
    void findsTheBestWithinAConstraint() throws InterruptedException {
        Objective.Constraint atLeastTwo =
                new Objective.Constraint(new Measure(Metric.named("first"), Double.NaN), 2, Double.POSITIVE_INFINITY);
        List<ParameterSearch.Winner> winners = winners(
                SPHERE, new Objective(NoisyFunction.VALUE, Double.NEGATIVE_INFINITY, List.of(atLeastTwo)), BUDGET, 20);
        assertThat(winners.stream()
                        .filter(winner -> NoisyFunction.pointOf(winner.setting())[0] >= 2)
                        .count())
                .isGreaterThanOrEqualTo(18);
        assertThat(winners.stream()
                        .mapToDouble(winner -> SPHERE.at(winner.setting()))
                        .average()
                        .orElseThrow())
                .isBetween(4.0, 5.2);
    }

    @Test
    void aConstraintThatDoesNotBindChangesLittle() throws InterruptedException {
        Objective.Constraint loose =
                new Objective.Constraint(new Measure(Metric.named("first"), Double.NaN), Double.NEGATIVE_INFINITY, 1.5);
        assertThat(winners(
                                SPHERE,
                                new Objective(NoisyFunction.VALUE, Double.NEGATIVE_INFINITY, List.of(loose)),
                                BUDGET,
                                20)
                        .stream()
                        .mapToDouble(winner -> SPHERE.at(winner.setting()))
                        .average()
                        .orElseThrow())
                .isLessThan(0.5);
    }

    /** The noise is 2. */
    @Test
    void calibratesAMean() throws InterruptedException {
        assertThat(winners(SPHERE, new Objective(NoisyFunction.VALUE, 12, List.of()), BUDGET, 20).stream()
                        .mapToDouble(winner -> Math.abs(SPHERE.at(winner.setting()) - 12))
                        .average()
                        .orElseThrow())
                .isLessThan(0.3);
    }

    /** Each run is won or lost, and the chance of a win rises over a stretch of this width. */
    @ParameterizedTest
    @CsvSource({"0.01, 0.5, 1", "0.05, 0.5, 1", "0.05, 0.2, 1", "0.4, 0.5, 1", "0.05, 0.5, 3"})
    void calibratesAWinRate(double width, double target, int keys) throws InterruptedException {
        ToDoubleFunction<double[]> chance =
                x -> 1 / (1 + Math.exp((1.26 - x[0] + (keys > 1 ? 0.5 * (x[1] - 2) : 0)) / width));
        NoisyFunction rate =
                new NoisyFunction("rate", Collections.nCopies(keys, "0.2..4"), 0, 0, chance::applyAsDouble);
        Evaluator games = trials -> trials.stream()
                .map(trial -> played(trial, rate.at(trial.values())))
                .toList();
        DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
        for (int repeat = 0; repeat < 40; repeat++) {
            Objective even = new Objective(NoisyFunction.VALUE, target, List.of());
            misses.accept(Math.abs(rate.at(ParameterSearch.run(rate.dimensions(), even, 400, repeat * 10_000L, games)
                            .setting())
                    - target));
        }

        assertThat(misses.getAverage()).isLessThan(0.05);
        assertThat(misses.getMax()).isLessThan(0.17);
    }

    private static Evaluation played(Trial trial, double chance) {
        double won = new SplittableRandom(31 * trial.seed() + trial.values().hashCode()).nextDouble() < chance ? 1 : 0;
        return new NoisyFunction("game", List.of(), 0, 0, x -> won)
                .evaluate(List.of(trial))
                .get(0);
    }

    @Test
    void findsWholeNumbersAndChoicesInNoOrder() throws InterruptedException {
        NoisyFunction mixed =
                new NoisyFunction("mixed", List.of("-20..30:1", "3,7,0,9,2", "-4..6"), 0, 0.5, NoisyFunction::squares);
        assertThat(winners(mixed, LEAST, BUDGET, 20).stream()
                        .filter(winner -> winner.setting().get("x0").equals("0")
                                && winner.setting().get("x1").equals("0"))
                        .count())
                .isGreaterThanOrEqualTo(19);
    }
}
