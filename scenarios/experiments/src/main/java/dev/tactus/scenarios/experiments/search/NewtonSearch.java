package dev.tactus.scenarios.experiments.search;

import dev.tactus.scenarios.experiments.Sample;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/**
 * Newton's steps towards a target, or towards the bound of a constraint that holds the search back.
 *
 * <p>Shared seeds tell well which of two points is higher, but not how high. So CMA-ES ends about one run's noise off such a level, and
 * many seeds at one point are needed to correct that.
 */
final class NewtonSearch {
    /** In the unit cube. */
    private static final double LONGEST_STEP = 0.1;

    /** A constraint holds the search back if it refused this share of the points. */
    private static final double BINDING = 0.15;

    /** By so many standard errors a point should be within a bound, so that it is on the next seeds too. */
    private static final double MARGIN = 2.5;

    private final Objective objective;
    private final int[] axes;
    private final List<List<Candidate>> generations;

    /** {@code trusted} says that it corrects no more than noise, so that the point needs no trial of its own. */
    record Step(Candidate to, boolean trusted) {}

    /** The slopes come from these generations. */
    NewtonSearch(Objective objective, List<Dimension> dimensions, List<List<Candidate>> generations) {
        this.objective = objective;
        this.generations = generations;
        axes = IntStream.range(0, dimensions.size())
                .filter(axis -> !dimensions.get(axis).stepped())
                .toArray();
    }

    static boolean suits(Objective objective, List<Dimension> dimensions) {
        return (Double.isFinite(objective.target()) || !objective.constraints().isEmpty())
                && !dimensions.stream().allMatch(Dimension::stepped);
    }

    Optional<Step> from(Candidate at) {
        for (Objective.Constraint each : objective.constraints()) {
            if (each.violation(each.measure().over(at.runs), MARGIN) > 0) return towards(each, at);
        }
        if (Double.isFinite(objective.target())) return towards(objective.measure(), objective.target(), at);
        return objective.constraints().stream()
                .filter(this::isBinding)
                .flatMap(each -> towards(each, at).stream())
                .filter(step -> gains(at, step))
                .findFirst();
    }

    private boolean isBinding(Objective.Constraint constraint) {
        return generations.stream()
                        .flatMap(List::stream)
                        .mapToInt(each -> constraint.allows(
                                        constraint.measure().over(each.runs).mean())
                                ? 0
                                : 1)
                        .average()
                        .orElse(0)
                >= BINDING;
    }

    private boolean gains(Candidate at, Step step) {
        return slopeOf(objective.measure())
                .map(slope -> slope.dotProduct(along(step.to.point).subtract(along(at.point))) * objective.target() > 0)
                .orElse(false);
    }

    private Optional<Step> towards(Objective.Constraint constraint, Candidate at) {
        double margin = MARGIN * errorOf(constraint.measure().over(at.runs));
        return towards(
                constraint.measure(),
                Double.isFinite(constraint.least()) ? constraint.least() + margin : constraint.most() - margin,
                at);
    }

    private Optional<Step> towards(Measure measure, double level, Candidate at) {
        Sample sample = measure.over(at.runs);
        double gap = level - sample.mean();
        return slopeOf(measure)
                .filter(slope -> slope.getNorm() > 0 && Double.isFinite(gap))
                .map(slope -> {
                    RealVector move = slope.unitVector()
                            .mapMultiply(Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, gap / slope.getNorm())));
                    double[] to = at.point.clone();
                    for (int i = 0; i < axes.length; i++) to[axes[i]] += move.getEntry(i);
                    return new Step(
                            new Candidate(to),
                            Math.abs(gap) <= 3 * errorOf(sample) && move.getNorm() < LONGEST_STEP / 2);
                });
    }

    private static double errorOf(Sample sample) {
        return sample.sd() / Math.sqrt(sample.n());
    }

    /** By least squares, on the differences between the points of a generation, in which their seeds' luck cancels. */
    private Optional<RealVector> slopeOf(Measure measure) {
        List<double[]> moves = new ArrayList<>();
        DoubleList changes = new DoubleArrayList();
        for (List<Candidate> generation : generations) {
            for (int i = 1; i < generation.size(); i++) {
                double change = measure.over(generation.get(i).runs).mean()
                        - measure.over(generation.get(i - 1).runs).mean();
                if (!Double.isFinite(change)) continue;
                moves.add(along(generation.get(i).point)
                        .subtract(along(generation.get(i - 1).point))
                        .toArray());
                changes.add(change);
            }
        }
        if (moves.size() <= axes.length) return Optional.empty();
        return Optional.of(new SingularValueDecomposition(new Array2DRowRealMatrix(moves.toArray(double[][]::new)))
                .getSolver()
                .solve(new ArrayRealVector(changes.toDoubleArray())));
    }

    private RealVector along(double[] point) {
        return new ArrayRealVector(
                IntStream.of(axes).mapToDouble(axis -> point[axis]).toArray());
    }
}
