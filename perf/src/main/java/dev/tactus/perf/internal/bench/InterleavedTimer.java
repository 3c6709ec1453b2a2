package dev.tactus.perf.internal.bench;

import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Times contenders run by run in one JVM. A virtual core's speed can halve for seconds on end, which spoils a comparison of
 * long runs in forks. Only sides that are the same code can share a JIT fairly.
 */
final class InterleavedTimer implements AutoCloseable {
    private final List<Workload> sides = new ArrayList<>();

    private InterleavedTimer() {}

    /** Each contender's mean nanoseconds for an operation, after a warm-up of a third as long. */
    static double[] time(BenchmarkCase each, Duration length) {
        try (InterleavedTimer all = new InterleavedTimer()) {
            each.contenders().forEach(contender -> all.sides.add(each.setUp(contender)));
            all.runFor(length.dividedBy(3), 1);
            each.requireAgreement(all.sides.stream().map(Workload::outcome).toList());
            return all.runFor(length, each.operations());
        }
    }

    private double[] runFor(Duration length, int operations) {
        double[] nanos = new double[sides.size()];
        long start = System.nanoTime();
        long rounds = 0;
        for (; rounds == 0 || System.nanoTime() - start < length.toNanos(); rounds++) {
            for (int i = 0; i < nanos.length; i++) {
                sides.get(i).prepare();
                nanos[i] += sides.get(i).timedRun();
            }
        }
        for (int i = 0; i < nanos.length; i++) nanos[i] /= (double) (rounds * operations);
        return nanos;
    }

    @Override
    public void close() {
        sides.forEach(Workload::close);
    }
}
