package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.formats.text.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Does runs on some threads, and hands their rows to the calling thread. A run that hangs loses its thread. */
public final class LocalExecutor implements RunExecutor {
    private static final long LOOK_MILLIS = 100;

    private final int metrics;
    private final IntFunction<RunResult> runner;
    private final int jobs;
    private final long limitNanos;
    private final AtomicInteger next = new AtomicInteger();
    private final BlockingQueue<RunResult> finished = new ArrayBlockingQueue<>(1024);
    private final List<Worker> workers = new ArrayList<>();

    private record Attempt(int run, long startedAt) {}

    /** For one call of {@link #runAll}, with runs of so many metrics. */
    public LocalExecutor(int metrics, IntFunction<RunResult> runner, int jobs, Duration limit) {
        this.metrics = metrics;
        this.runner = runner;
        this.jobs = jobs;
        this.limitNanos = limit.toNanos();
    }

    @Override
    public void runAll(int[] runs, Consumer<RunResult> receiver) throws InterruptedException {
        try {
            for (int i = 0; i < Math.min(jobs, runs.length); i++) workers.add(new Worker(runs).start());
            for (int left = runs.length; left > 0; ) {
                RunResult row = finished.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                if (row != null) receiver.accept(row);
                left -= (row == null ? 0 : 1) + giveUpOnHung(receiver);
            }
        } finally {
            next.set(runs.length);
            workers.forEach(worker -> worker.thread.interrupt());
        }
    }

    private int giveUpOnHung(Consumer<RunResult> receiver) {
        int count = 0;
        for (int i = 0; i < workers.size(); i++) {
            Worker worker = workers.get(i);
            if (worker.crash instanceof Error error) throw error;
            if (worker.crash instanceof RuntimeException failure) throw failure;
            Attempt attempt = worker.current.get();
            if (attempt == null
                    || System.nanoTime() - attempt.startedAt() < limitNanos
                    || !worker.current.compareAndSet(attempt, null)) {
                continue;
            }
            worker.thread.interrupt();
            workers.set(i, new Worker(worker.runs).start());
            receiver.accept(RunResult.failed(
                            attempt.run(),
                            RunResult.HUNG,
                            "given up after " + Numbers.brief(limitNanos / 1e9) + " s",
                            0,
                            metrics)
                    .took(limitNanos));
            count++;
        }
        return count;
    }

    private final class Worker {
        final Thread thread = new Thread(this::work, "tactus-batch");
        final int[] runs;

        /** Whoever takes an attempt out of here reports on it, so a run that ends just too late is not counted twice. */
        final AtomicReference<@Nullable Attempt> current = new AtomicReference<>();

        /** A failure of the machine and not of the run, such as a full heap. It must not become a row. */
        volatile @Nullable Throwable crash;

        Worker(int[] runs) {
            this.runs = runs;
        }

        Worker start() {
            thread.setDaemon(true); // A hung one cannot be ended, and must not keep the JVM alive.
            thread.start();
            return this;
        }

        private void work() {
            try {
                for (int i = next.getAndIncrement(); i < runs.length; i = next.getAndIncrement()) {
                    Attempt attempt = new Attempt(runs[i], System.nanoTime());
                    current.set(attempt);
                    RunResult row = runner.apply(runs[i]);
                    if (!current.compareAndSet(attempt, null)) return;
                    Thread.interrupted(); // A plugin may have left the flag set, and the row would then never arrive.
                    finished.put(row.took(System.nanoTime() - attempt.startedAt()));
                }
            } catch (InterruptedException ended) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException | Error failure) {
                crash = failure;
            }
        }
    }
}
