package dev.tactus.scenarios.experiments.search;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.Well19937c;

/**
 * Commons Math's CMA-ES on the unit cube, a generation at a time.
 *
 * <p>The library asks for one point after another, but a generation must run at once. So each generation starts the optimiser afresh,
 * gives it the ranks that are known, and notes what it asks next. That costs far less than a run.
 */
final class EvolutionStrategy {
    private static final double FIRST_SIGMA = 0.2;

    private final double[] start;
    private final int size;
    private final long seed;

    /** The first is for the start, which the library evaluates by itself. */
    private final DoubleList told = new DoubleArrayList(new double[] {0});

    private final List<double[]> asked = new ArrayList<>();
    private List<RealMatrix> means = List.of();

    EvolutionStrategy(double[] start, int size, long seed) {
        this.start = start;
        this.size = size;
        this.seed = seed;
        replay();
    }

    /** The points of the next generation, or none if it has converged. */
    List<double[]> ask() {
        return List.copyOf(asked.subList(Math.min(asked.size(), told.size()), asked.size()));
    }

    /** Each generation counts as better than the last, or the optimiser would take the ranks for a flat function. */
    void tell(int[] ranks) {
        int before = told.size();
        for (int rank : ranks) told.add((double) rank - before);
        replay();
    }

    /** The mean of its last so many centres, which evens out their noise. */
    double[] centre(int generations) {
        List<RealMatrix> last = means.subList(Math.max(0, means.size() - generations), means.size());
        return last.isEmpty()
                ? start
                : last.stream()
                        .reduce(RealMatrix::add)
                        .orElseThrow()
                        .scalarMultiply(1.0 / last.size())
                        .getRow(0);
    }

    private void replay() {
        asked.clear();
        CMAESOptimizer optimiser =
                new CMAESOptimizer(Integer.MAX_VALUE, 0, true, 0, 0, new Well19937c(seed), true, null);
        optimiser.optimize(
                new MaxEval(told.size() + size),
                new ObjectiveFunction(point -> {
                    asked.add(point);
                    return asked.size() <= told.size() ? told.getDouble(asked.size() - 1) : -asked.size();
                }),
                GoalType.MINIMIZE,
                new InitialGuess(start),
                new SimpleBounds(filled(0), filled(1)),
                new CMAESOptimizer.Sigma(filled(FIRST_SIGMA)),
                new CMAESOptimizer.PopulationSize(size));
        List<RealMatrix> all = optimiser.getStatisticsMeanHistory();
        means = all.subList(0, Math.min(all.size(), told.size() / size));
    }

    private double[] filled(double value) {
        return DoubleStream.generate(() -> value).limit(start.length).toArray();
    }
}
