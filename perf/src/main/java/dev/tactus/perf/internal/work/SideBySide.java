package dev.tactus.perf.internal.work;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Two copies of some serial work at once. They share nothing, so this is the most that the machine gives two threads. */
public final class SideBySide implements Workload {
    private final ExecutorService other = Executors.newSingleThreadExecutor();
    private final Workload here;
    private final Workload there;

    private SideBySide(Supplier<Workload> work) {
        CompletableFuture<Workload> made = CompletableFuture.supplyAsync(work, other);
        here = work.get();
        there = made.join();
    }

    public static BenchmarkCase.Peer of(Supplier<Workload> work) {
        return new BenchmarkCase.Peer("side-by-side", () -> new SideBySide(work));
    }

    @Override
    public void prepare() {
        onBoth(Workload::prepare);
    }

    @Override
    public void run() {
        onBoth(Workload::run);
    }

    /** The time of one copy at the sum of their rates, so that neither is charged for waiting on the other. */
    @Override
    public double timedRun() {
        CompletableFuture<Double> theirs = CompletableFuture.supplyAsync(there::timedRun, other);
        return 1 / (1 / here.timedRun() + 1 / theirs.join());
    }

    @Override
    public double outcome() {
        return (here.outcome()
                        + CompletableFuture.supplyAsync(there::outcome, other).join())
                / 2;
    }

    @Override
    public void close() {
        onBoth(Workload::close);
        other.shutdown();
    }

    private void onBoth(Consumer<Workload> step) {
        CompletableFuture<Void> done = CompletableFuture.runAsync(() -> step.accept(there), other);
        step.accept(here);
        done.join();
    }
}
