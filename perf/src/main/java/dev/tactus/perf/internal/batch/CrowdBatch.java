package dev.tactus.perf.internal.batch;

import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.SideBySide;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.Batch;
import dev.tactus.scenarios.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A whole batch of the library's {@code crowd}, files included. The outcome is a digest of its rows. */
public final class CrowdBatch implements Workload {
    private static final int RUNS = 24;

    private final int jobs;
    private double outcome;

    private CrowdBatch(int jobs) {
        this.jobs = jobs;
    }

    public static List<BenchmarkCase> cases() {
        return List.of(BenchmarkCase.ofSettings(
                "jobs",
                RUNS,
                () -> new CrowdBatch(2),
                new BenchmarkCase.Peer("one-job", () -> new CrowdBatch(1)),
                SideBySide.of(() -> new CrowdBatch(1))));
    }

    @Override
    public void run() {
        try {
            Path folder = Files.createTempDirectory("tactus-bench");
            Batch.of(Scenario.fromLibrary("crowd").set("avoidance", "false").set("ticks", "150"))
                    .seeds(RUNS)
                    .jobs(jobs)
                    .run(folder);
            outcome = Files.readString(folder.resolve("runs.csv")).hashCode() & 0xFFFFF;
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }

    @Override
    public double outcome() {
        return outcome;
    }
}
