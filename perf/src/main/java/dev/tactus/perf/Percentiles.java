package dev.tactus.perf;

import org.HdrHistogram.Histogram;

/** Times of a tick, in microseconds, to three significant digits. */
public record Percentiles(double mean, double p50, double p99, double max) {
    static Percentiles ofNanos(Histogram nanos) {
        return new Percentiles(
                Math.rint(nanos.getMean()) / 1e3,
                nanos.getValueAtPercentile(50) / 1e3,
                nanos.getValueAtPercentile(99) / 1e3,
                nanos.getMaxValue() / 1e3);
    }
}
