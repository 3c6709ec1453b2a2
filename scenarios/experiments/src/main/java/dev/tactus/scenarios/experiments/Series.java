package dev.tactus.scenarios.experiments;

import it.unimi.dsi.fastutil.doubles.DoubleList;

/** A run's metrics at tick 0, at each multiple of {@code every}, and at its end. */
record Series(RunResult run, long every) {
    /** A run that threw has none. */
    int size() {
        return run.series().isEmpty() ? 0 : run.series().size() / run.metrics().size();
    }

    long tickOf(int sample) {
        return sample == size() - 1 ? run.ticks() : sample * every;
    }

    DoubleList metricsAt(int sample) {
        return run.series()
                .subList(
                        sample * run.metrics().size(),
                        (sample + 1) * run.metrics().size());
    }

    /** A run that has ended keeps its last value. Leaving it out would show only those that last long. */
    double valueAt(int sample, int metric) {
        return size() == 0
                ? Double.NaN
                : run.series()
                        .getDouble(Math.min(sample, size() - 1) * run.metrics().size() + metric);
    }
}
