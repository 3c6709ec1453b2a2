package dev.tactus.perf.internal.bench;

/** One case against one peer. A time is for one operation, in the unit {@code ns}. */
public record Result(String name, String peer, String unit, double ours, double theirs) {
    /** The peer's figure over ours. */
    public double speedup() {
        return theirs / ours;
    }
}
