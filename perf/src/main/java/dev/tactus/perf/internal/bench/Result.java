package dev.tactus.perf.internal.bench;

/** A case's time for one operation, ours and a peer's, from one run of the command. */
public record Result(String name, String peer, double ourNanos, double peerNanos) {
    public double speedup() {
        return peerNanos / ourNanos;
    }

    /** Our operations in a millisecond. */
    public double ourRate() {
        return 1e6 / ourNanos;
    }
}
