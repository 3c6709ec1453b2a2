package dev.tactus.scenarios.experiments.search;

import dev.tactus.scenarios.trials.Evaluation;
import dev.tactus.scenarios.trials.Evaluator;
import dev.tactus.scenarios.trials.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/**
 * Finds the best setting of a noisy function within a budget of runs.
 *
 * <p>A Sobol sample picks where to start, CMA-ES homes in, and some finalists race. Settings that are compared share their seeds, and no
 * seed is used for two comparisons. The winner has had luck on those, so it is measured on seeds of its own.
 */
public final class ParameterSearch {
    public static final int LEAST_BUDGET = 30;

    private static final double SCREENING = 0.15;
    private static final double RACING = 0.15;
    private static final double LEVELLING = 0.3;
    private static final double CONFIRMING = 0.1;
    private static final int FEWEST_CONFIRMING = 10;
    private static final int MOST_CONFIRMING = 1000;
    private static final int LEVELLING_STEPS = 3;
    private static final int BISECTIONS = 12;
    private static final int FEWEST_LEVELLING = 4;
    private static final int MOST_FINALISTS = 16;

    /** With so many runs for each setting that there is, all of them race. */
    private static final int RUNS_TO_RACE_ALL = 8;

    /** A finalist should meet the constraints on other seeds too. */
    private static final double CAUTION = 1.5;

    private final List<Dimension> dimensions;
    private final Objective objective;
    private final Evaluator evaluator;
    private final long firstSeed;
    private final List<Evaluation> runs = new ArrayList<>();
    private final List<List<Candidate>> history = new ArrayList<>();
    private long nextSeed;

    /** The best setting, its runs on fresh seeds, and all runs with those last. */
    public record Winner(Map<String, String> setting, List<Evaluation> confirmation, List<Evaluation> runs) {}

    private ParameterSearch(List<Dimension> dimensions, Objective objective, Evaluator evaluator, long firstSeed) {
        this.dimensions = dimensions;
        this.objective = objective;
        this.evaluator = evaluator;
        this.firstSeed = firstSeed;
        nextSeed = firstSeed;
    }

    public static Winner run(
            List<Dimension> dimensions, Objective objective, int budget, long firstSeed, Evaluator evaluator)
            throws InterruptedException {
        ParameterSearch search = new ParameterSearch(dimensions, objective, evaluator, firstSeed);
        int confirming = Math.max(FEWEST_CONFIRMING, Math.min(MOST_CONFIRMING, (int) (budget * CONFIRMING)));
        Candidate winner = new Candidate(search.best(budget, budget - confirming));
        search.extend(List.of(winner), confirming);
        return new Winner(Dimension.settingAt(dimensions, winner.point), winner.runs, search.runs);
    }

    /** {@code usable} is the budget without the runs that confirm the winner. */
    private double[] best(int budget, int usable) throws InterruptedException {
        int levelling = (int) (budget * LEVELLING / LEVELLING_STEPS);
        boolean levels = levelling >= FEWEST_LEVELLING && NewtonSearch.suits(objective, dimensions);
        int searching = usable - (levels ? levelling * LEVELLING_STEPS : 0);
        double settings =
                dimensions.stream().mapToDouble(each -> (double) each.count()).reduce(1, (a, b) -> a * b);
        List<double[]> finalists;
        if (settings * RUNS_TO_RACE_ALL <= searching) {
            finalists = everyPoint();
        } else {
            List<Candidate> screened = screen(searching);
            Optional<NoisyBisection> bisection = NoisyBisection.across(screened, objective, dimensions);
            if (bisection.isPresent()) return bisect(bisection.get(), usable);
            finalists = finalists(ranked(screened, 0).get(0).point, searching);
        }
        double[] best = race(finalists, searching - runs.size());
        return levels ? level(best, levelling) : best;
    }

    private double[] bisect(NoisyBisection bisection, int until) throws InterruptedException {
        int round = (until - runs.size()) / BISECTIONS;
        for (List<Candidate> next = bisection.ask(); runs.size() + next.size() <= until; next = bisection.ask()) {
            extend(next, Math.max(1, Math.min(round, until - runs.size()) / next.size()));
        }
        return bisection.answer();
    }

    private List<double[]> everyPoint() {
        List<double[]> points = List.of(new double[dimensions.size()]);
        for (int i = 0; i < dimensions.size(); i++) {
            int axis = i;
            points = points.stream()
                    .flatMap(point -> LongStream.range(0, dimensions.get(axis).count())
                            .mapToObj(index -> moved(point, axis, index)))
                    .toList();
        }
        return points;
    }

    private List<Candidate> screen(int budget) throws InterruptedException {
        SobolSequenceGenerator sobol = new SobolSequenceGenerator(dimensions.size());
        List<Candidate> screened = candidates(Stream.generate(sobol::nextVector)
                .limit(Math.max(2, (int) (budget * SCREENING)))
                .toList());
        extend(screened, 1);
        return screened;
    }

    /** The likeliest comes first, since it wins a tie. */
    private List<double[]> finalists(double[] start, int budget) throws InterruptedException {
        int size = Math.max(6, (int) Math.sqrt(budget) / 2);
        EvolutionStrategy strategy = new EvolutionStrategy(start, size, firstSeed);
        int units = ((int) (budget * (1 - RACING)) - runs.size()) / size;
        int generations = Math.min(units, 14 + 3 * dimensions.size());
        evolve(strategy, generations, units);
        double[] centre = strategy.centre(1 + generations / 4);
        Stream<double[]> others = Stream.of(centre, strategy.centre(1), strategy.centre(1 + generations / 2), start);
        Set<Map<String, String>> seen = new HashSet<>();
        return Stream.concat(others, neighboursOf(centre))
                .filter(point -> seen.add(Dimension.settingAt(dimensions, point)))
                .limit(Math.min(MOST_FINALISTS, (budget - runs.size()) / 2))
                .toList();
    }

    /** Later generations get more of the seeds, since their points differ less.  */
    private void evolve(EvolutionStrategy strategy, int generations, int seeds) throws InterruptedException {

        for (int done = 1, spent = 0; done <= generations && !strategy.ask().isEmpty(); done++) {
            int due = done + (seeds - generations) * done * done / (generations * generations);
            List<Candidate> generation = candidates(strategy.ask());
            extend(generation, due - spent);
            spent = due;
            List<Candidate> ranked = ranked(generation, 0);
            strategy.tell(generation.stream().mapToInt(ranked::indexOf).toArray());
            history.add(generation);
        }
    }

    /** CMA-ES can settle on a wrong step or choice, so the next steps and the other choices get a chance. */
    private Stream<double[]> neighboursOf(double[] point) {
        return IntStream.range(0, point.length)
                .filter(axis -> dimensions.get(axis).stepped())
                .boxed()
                .flatMap(axis -> {
                    Dimension dimension = dimensions.get(axis);
                    long own = dimension.indexAt(point[axis]);
                    LongStream others = dimension.choices().isEmpty()
                            ? LongStream.of(own - 1, own + 1)
                            : LongStream.range(0, dimension.count());
                    return others.mapToObj(index -> moved(point, axis, index));
                });
    }

    private double[] moved(double[] point, int axis, long index) {
        double[] moved = point.clone();
        moved[axis] = dimensions.get(axis).placeOf(index);
        return moved;
    }

    /** Successive halving: each heat has an equal share of the runs, and the better half goes on. */
    private double[] race(List<double[]> finalists, int budget) throws InterruptedException {
        List<Candidate> field = candidates(finalists);
        for (int end = runs.size() + budget; field.size() > 1; ) {
            int heats = Integer.SIZE - Integer.numberOfLeadingZeros(field.size() - 1);
            int left = end - runs.size();
            if (left >= field.size()) extend(field, Math.max(1, left / heats / field.size()));
            field = ranked(field, CAUTION).subList(0, (field.size() + 1) / 2);
        }
        return field.get(0).point;
    }

    /** Where the steps do not settle, as on a staircase, the best point that was tried wins. */
    private double[] level(double[] start, int seeds) throws InterruptedException {
        NewtonSearch newton =
                new NewtonSearch(objective, dimensions, history.subList(history.size() / 2, history.size()));
        List<Candidate> tried = new ArrayList<>();
        Optional<NewtonSearch.Step> step = Optional.of(new NewtonSearch.Step(new Candidate(start), false));
        while (tried.size() < LEVELLING_STEPS && step.isPresent()) {
            Candidate at = step.get().to();
            extend(List.of(at), seeds);
            tried.add(at);
            step = newton.from(at);
        }
        return step.filter(NewtonSearch.Step::trusted)
                .map(NewtonSearch.Step::to)
                .orElseGet(() -> ranked(tried, CAUTION).get(0))
                .point;
    }

    private static List<Candidate> candidates(List<double[]> points) {
        return points.stream().map(Candidate::new).toList();
    }

    /** Gives each the same fresh seeds. */
    private void extend(List<Candidate> candidates, int seeds) throws InterruptedException {
        List<Evaluation> done = evaluator.evaluate(Trial.paired(
                candidates.stream()
                        .map(each -> Dimension.settingAt(dimensions, each.point))
                        .toList(),
                nextSeed,
                seeds));
        nextSeed += seeds;
        runs.addAll(done);
        for (int i = 0; i < done.size(); i++) candidates.get(i / seeds).runs.add(done.get(i));
    }

    private List<Candidate> ranked(List<Candidate> candidates, double caution) {
        return candidates.stream()
                .map(each -> Map.entry(each, objective.score(each.runs, caution)))
                .sorted(Map.Entry.comparingByValue(Objective.Score.ORDER))
                .map(Map.Entry::getKey)
                .toList();
    }
}
