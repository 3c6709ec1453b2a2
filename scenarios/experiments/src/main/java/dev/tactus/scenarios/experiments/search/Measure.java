package dev.tactus.scenarios.experiments.search;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.experiments.Sample;
import dev.tactus.scenarios.trials.Evaluation;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A metric as a study reads it.
 *
 * @param substitute what a missing run counts as, or NaN
 */
public record Measure(Metric metric, double substitute) {
    String name() {
        return metric.name();
    }

    double in(Evaluation run) {
        double value = run.valueOf(metric.name());
        return Double.isNaN(value) ? substitute : value;
    }

    Sample over(List<Evaluation> runs) {
        double[] values = runs.stream().mapToDouble(this::in).toArray();
        return Sample.of(values, metric.kind(), Sample.isBinary(DoubleStream.of(values), metric.kind()));
    }
}
