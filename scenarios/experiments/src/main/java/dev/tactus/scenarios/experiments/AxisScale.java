package dev.tactus.scenarios.experiments;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Maps values to pixels. */
record AxisScale(double least, double most, double from, double to) {
    static AxisScale of(DoubleStream values, double from, double to) {
        DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
        if (range.getCount() == 0) return new AxisScale(0, 1, from, to);
        double pad = range.getMin() == range.getMax() ? Math.max(1, Math.abs(range.getMin()) / 10) : 0;
        return new AxisScale(range.getMin() - pad, range.getMax() + pad, from, to);
    }

    double at(double value) {
        return from + (value - least) / (most - least) * (to - from);
    }

    DoubleStream marks() {
        return IntStream.rangeClosed(0, 4).mapToDouble(i -> least + (most - least) * i / 4);
    }
}
