package dev.tactus.perf.internal.bench;

import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.Workload;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The one JMH benchmark. A fork runs a single workload, so the call to it is as direct as a benchmark of its own. */
@State(Scope.Thread)
public class WorkloadBenchmark {
    @Param("ecs")
    public String suite = "";

    @Param("iterate")
    public String name = "";

    @Param(BenchmarkCase.TACTUS)
    public String contender = "";

    @Param("")
    public String data = "";

    private @Nullable Workload workload;

    public WorkloadBenchmark() {}

    @Setup
    public void setUp() {
        BenchmarkCase wanted = Suite.named(suite, data).cases().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        workload = wanted.setUp(contender);
        // A program that has run for a while has a compacted heap, which helps the peers that chase pointers.
        System.gc();
    }

    @Setup(Level.Invocation)
    public void prepare() {
        Objects.requireNonNull(workload).prepare();
    }

    @Benchmark
    public void run() {
        Objects.requireNonNull(workload).run();
    }

    @TearDown
    public void tearDown() {
        Objects.requireNonNull(workload).close();
    }
}
