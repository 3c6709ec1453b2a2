package dev.tactus.scenarios.experiments.search;

import dev.tactus.scenarios.trials.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** A point of the unit cube, and its runs so far. */
final class Candidate {
    final double[] point;
    final List<Evaluation> runs = new ArrayList<>();

    Candidate(double[] point) {
        this.point = DoubleStream.of(point)
                .map(place -> Math.max(0, Math.min(1, place)))
                .toArray();
    }
}
