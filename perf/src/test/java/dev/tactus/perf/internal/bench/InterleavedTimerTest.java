package dev.tactus.perf.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.SideBySide;
import dev.tactus.perf.internal.work.Workload;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The workloads state their own times, so nothing here depends on the clock. */
class InterleavedTimerTest {
    private final List<String> log = new CopyOnWriteArrayList<>();

    private Workload work(String name, double nanos, double outcome) {
        Thread owner = Thread.currentThread();
        return new Workload() {
            @Override
            public void run() {
                assertThat(Thread.currentThread()).isSameAs(owner);
                log.add(name);
            }

            @Override
            public double timedRun() {
                run();
                return nanos;
            }

            @Override
            public double outcome() {
                return outcome;
            }

            @Override
            public void close() {
                log.add("close " + name);
            }
        };
    }

    @Test
    void sidesTakeTurnsAndAreChargedForOneOperation() {
        BenchmarkCase each = BenchmarkCase.ofSettings(
                "c", 10, () -> work("a", 50, 1), new BenchmarkCase.Peer("p", () -> work("b", 80, 1)));
        assertThat(InterleavedTimer.time(each, Duration.ZERO)).containsExactly(5, 8);
        assertThat(log).containsExactly("a", "b", "a", "b", "close a", "close b");
    }

    @Test
    void sidesThatDisagreeAreRefusedAndClosed() {
        BenchmarkCase each = BenchmarkCase.ofSettings(
                "c", 1, () -> work("a", 1, 1), new BenchmarkCase.Peer("p", () -> work("b", 1, 2)));
        assertThatThrownBy(() -> InterleavedTimer.time(each, Duration.ZERO)).hasMessageContaining("p computes 2.0");
        assertThat(log).endsWith("close a", "close b");
    }

    @Test
    void copiesSideBySideAddTheirRates() {
        Thread caller = Thread.currentThread();
        BenchmarkCase.Peer pair = SideBySide.of(() -> work("copy", caller.equals(Thread.currentThread()) ? 30 : 60, 1));
        double[] nanos =
                InterleavedTimer.time(BenchmarkCase.ofSettings("c", 1, () -> work("a", 1, 1), pair), Duration.ZERO);
        assertThat(nanos[1]).isCloseTo(20, within(1e-9));
        assertThat(log).filteredOn("close copy"::equals).hasSize(2);
    }
}
