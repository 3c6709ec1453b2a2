package dev.tactus.scenarios.experiments.search;

import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.trials.Evaluation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a search is for. All of it is about a setting's means over seeds.
 *
 * @param target the mean that is wanted: a number, or an infinity for the most or the least
 */
public record Objective(Measure measure, double target, List<Constraint> constraints) {
    /** Bounds on a metric's mean. */
    public record Constraint(Measure measure, double least, double most) {
        boolean allows(double value) {
            return value >= least && value <= most;
        }

        /** As a share of the bound, so that several can be added. */
        double violation(Sample sample, double caution) {
            double margin =
                    sample.n() < 2 || !Double.isFinite(sample.sd()) ? 0 : caution * sample.sd() / Math.sqrt(sample.n());
            return beyond(least - sample.mean() + margin, least) + beyond(sample.mean() + margin - most, most);
        }

        private static double beyond(double excess, double bound) {
            return excess > 0 ? excess / (bound == 0 ? 1 : Math.abs(bound)) : 0;
        }

        @Override
        public String toString() {
            return measure.name()
                    + (Double.isFinite(least) ? " >= " + Numbers.exact(least) : " <= " + Numbers.exact(most));
        }
    }

    /** Lower is better: first in the share of runs that are missing, then in the constraints, and only then in the metric. */
    record Score(double missing, double violation, double loss) {
        static final Comparator<Score> ORDER = Comparator.comparingDouble(Score::missing)
                .thenComparingDouble(Score::violation)
                .thenComparingDouble(Score::loss);
    }

    /** A constraint must hold by {@code caution} standard errors. */
    Score score(List<Evaluation> runs, double caution) {
        double mean = measure.over(runs).mean();
        return new Score(
                (double) runs.stream().filter(this::isMissing).count() / runs.size(),
                constraints.stream()
                        .mapToDouble(each -> each.violation(each.measure.over(runs), caution))
                        .sum(),
                Double.isFinite(target) ? Math.abs(mean - target) : target > 0 ? -mean : mean);
    }

    boolean isMissing(Evaluation run) {
        return Double.isNaN(measure.in(run))
                || constraints.stream().anyMatch(each -> Double.isNaN(each.measure.in(run)));
    }

    @Override
    public String toString() {
        String aim = Double.isFinite(target)
                ? measure.name() + " nearest to " + Numbers.exact(target)
                : (target > 0 ? "the highest " : "the lowest ") + measure.name();
        return aim
                + (constraints.isEmpty()
                        ? ""
                        : constraints.stream()
                                .map(Constraint::toString)
                                .collect(Collectors.joining(" and ", ", with ", "")));
    }
}
