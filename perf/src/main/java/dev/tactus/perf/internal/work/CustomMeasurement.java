package dev.tactus.perf.internal.work;

/** A case that JMH cannot time, since it measures single ticks, memory or whole processes. */
public record CustomMeasurement(String name, CustomMeasurement.Method method) {
    /** Takes the figures. A quick one takes rougher figures sooner. */
    @FunctionalInterface
    public interface Method {
        Figures take(boolean quick);
    }

    /** What Tactus and the peer came to. Less is better. */
    public record Figures(String peer, String unit, double ours, double theirs) {}
}
