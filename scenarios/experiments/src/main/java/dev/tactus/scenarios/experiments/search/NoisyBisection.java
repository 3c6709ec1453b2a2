package dev.tactus.scenarios.experiments.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;

/**
 * Finds where a metric crosses its target along a line, by centred isotonic regression on all runs so far.
 *
 * <p>It is for a metric that is mostly at one of two extremes, such as who wins. On those plateaus all settings are equally far from the
 * target, so only the side that they are on tells anything.
 */
final class NoisyBisection {
    private static final int FIRST_POINTS = 9;

    private final Objective objective;
    private final RealVector origin;
    private final RealVector upwards;
    private final List<Candidate> tried = new ArrayList<>();

    /** Neighbours on the line, pooled. */
    private record Block(double places, double values, int runs) {
        Block plus(Block other) {
            return new Block(places + other.places, values + other.values, runs + other.runs);
        }

        double place() {
            return places / runs;
        }

        double mean() {
            return values / runs;
        }
    }

    private NoisyBisection(Objective objective, RealVector origin, RealVector upwards) {
        this.objective = objective;
        this.origin = origin;
        this.upwards = upwards;
    }

    /** If a sample with one run at each point shows such plateaus, on both sides of the target. */
    static Optional<NoisyBisection> across(List<Candidate> sample, Objective objective, List<Dimension> dimensions) {
        double[] values = sample.stream()
                .mapToDouble(each -> objective.measure().in(each.runs.get(0)))
                .sorted()
                .toArray();
        double least = values[0];
        double most = values[values.length - 1];
        long extreme = DoubleStream.of(values)
                .filter(value -> value == least || value == most)
                .count();
        boolean straddles = least < objective.target() && objective.target() < most;
        if (!straddles || !objective.constraints().isEmpty() || 2 * (extreme - 2) < values.length) {
            return Optional.empty();
        }
        ToDoubleFunction<Candidate> side =
                each -> objective.measure().in(each.runs.get(0)) > objective.target() ? 1 : -1;
        RealVector origin = atTheEdge(sample, side);
        RealVector upwards = rise(sample, side, origin);
        for (int axis = 0; axis < dimensions.size(); axis++) {
            if (!dimensions.get(axis).choices().isEmpty()) upwards.setEntry(axis, 0);
        }
        return upwards.getNorm() > 0
                ? Optional.of(new NoisyBisection(objective, origin, upwards.unitVector()))
                : Optional.empty();
    }

    /** The point above the target that is nearest to one below it. */
    private static RealVector atTheEdge(List<Candidate> sample, ToDoubleFunction<Candidate> side) {
        List<RealVector> below = sample.stream()
                .filter(each -> side.applyAsDouble(each) < 0)
                .map(NoisyBisection::vectorOf)
                .toList();
        return sample.stream()
                .filter(each -> side.applyAsDouble(each) > 0)
                .map(NoisyBisection::vectorOf)
                .min(Comparator.comparingDouble(point ->
                        below.stream().mapToDouble(point::getDistance).min().orElseThrow()))
                .orElseThrow();
    }

    /** From the points below the target towards those above it, among the nearer half. */
    private static RealVector rise(List<Candidate> sample, ToDoubleFunction<Candidate> side, RealVector origin) {
        List<Candidate> near = sample.stream()
                .sorted(Comparator.comparingDouble(each -> origin.getDistance(vectorOf(each))))
                .limit(Math.max(8, sample.size() / 2))
                .toList();
        double usual = near.stream().mapToDouble(side).average().orElseThrow();
        return near.stream()
                .map(each -> vectorOf(each).mapMultiply(side.applyAsDouble(each) - usual))
                .reduce(RealVector::add)
                .orElseThrow();
    }

    /** The points to run next, which it keeps. The first are spread over the line. Later the bracket's ends are tried too, since one may be there by luck. */
    List<Candidate> ask() {
        DoubleStream places = tried.isEmpty()
                ? IntStream.range(0, FIRST_POINTS)
                        .mapToDouble(i -> 2.0 * i / (FIRST_POINTS - 1) - 1)
                        .map(t -> t * Math.abs(t))
                : DoubleStream.of(bracket());
        List<Candidate> next = places.mapToObj(this::at).toList();
        tried.addAll(next);
        return next;
    }

    double[] answer() {
        return at(bracket()[1]).point;
    }

    private Candidate at(double place) {
        return new Candidate(origin.add(upwards.mapMultiply(place)).toArray());
    }

    /** How far along the line a point is. Beyond a side of the cube, the line goes on along that side. */
    private double placeOf(Candidate point) {
        RealVector way = vectorOf(point).subtract(origin);
        return IntStream.range(0, way.getDimension())
                .filter(axis -> upwards.getEntry(axis) != 0)
                .mapToDouble(axis -> way.getEntry(axis) / upwards.getEntry(axis))
                .boxed()
                .max(Comparator.comparingDouble(Math::abs))
                .orElseThrow();
    }

    /** The place below the target, the crossing, and the place above. */
    private double[] bracket() {
        List<Block> blocks = rising();
        if (blocks.isEmpty()) return new double[3];
        int under = (int) blocks.stream()
                .filter(block -> block.mean() < objective.target())
                .count();
        Block below = blocks.get(Math.max(0, under - 1));
        Block above = blocks.get(Math.min(blocks.size() - 1, under));
        double share = below.equals(above) ? 0 : (objective.target() - below.mean()) / (above.mean() - below.mean());
        return new double[] {below.place(), below.place() + share * (above.place() - below.place()), above.place()};
    }

    /** Pools adjacent violators. */
    private List<Block> rising() {
        List<Block> blocks = new ArrayList<>();
        for (Candidate each :
                tried.stream().sorted(Comparator.comparingDouble(this::placeOf)).toList()) {
            double[] values = each.runs.stream()
                    .mapToDouble(objective.measure()::in)
                    .filter(Double::isFinite)
                    .toArray();
            if (values.length == 0) continue;
            Block block = new Block(
                    placeOf(each) * values.length, DoubleStream.of(values).sum(), values.length);
            while (!blocks.isEmpty() && isOutOfOrder(blocks.get(blocks.size() - 1), block)) {
                block = block.plus(blocks.remove(blocks.size() - 1));
            }
            blocks.add(block);
        }
        return blocks;
    }

    /** Runs at one place belong together, whatever they gave. */
    private static boolean isOutOfOrder(Block before, Block after) {
        return before.mean() > after.mean() || after.place() - before.place() < 1e-9;
    }

    private static RealVector vectorOf(Candidate candidate) {
        return new ArrayRealVector(candidate.point);
    }
}
