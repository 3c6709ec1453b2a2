package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.perf.internal.bench.Suite;
import dev.tactus.perf.internal.cli.PerfMain;
import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.scenarios.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String line) {
        return Main.run(line.split(" "), PerfMain.commands(), new PrintWriter(out), new PrintWriter(err, true));
    }

    @Test
    void perfPassesOrFailsByItsLimits() {
        assertThat(run("perf crowd --set agents=50 --ticks 100 --json --max-alloc 0 --max-p99 3600s"))
                .as(err.toString())
                .isZero();
        assertThat(out.toString())
                .contains("\"ticks\":100,\"allocatedBytes\":0,\"tickMicros\":{\"mean\":", "{\"name\":\"wander\"");
        assertThat(run("perf crowd --set agents=50 --ticks 100 --max-p99 0")).isEqualTo(1);
        assertThat(err.toString()).contains("--max-p99 is 0 us");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "perf crowd --max-p99 soon",
                "perf crowd --ticks 0",
                "bench ecz",
                "bench ecs --case x",
                "bench path --data nowhere"
            })
    void badFlagsGetStatusTwo(String line) {
        assertThat(run(line)).isEqualTo(2);
        assertThat(err.toString())
                .contains(line.substring(line.lastIndexOf(' ') + 1))
                .doesNotContain("\tat ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ecs", "path", "batch"})
    @Tag("full")
    void everyPeerComputesWhatTactusDoes(String suite) {
        assertThat(Suite.named(suite, "").cases()).isNotEmpty().allSatisfy(BenchmarkCase::requireAgreement);
    }

    @Test
    void aPeerThatComputesSomethingElseIsRefused() {
        List<BenchmarkCase> cases = Suite.named("path", "").cases();
        BenchmarkCase mixed = new BenchmarkCase(
                "mixed",
                1,
                cases.get(0).ours(),
                List.of(new BenchmarkCase.Peer("other", cases.get(1).ours())));
        assertThatThrownBy(mixed::requireAgreement).hasMessageContaining("other computes");
    }

    @Test
    @Tag("full")
    void benchWritesItsTableAndLeavesTheRestOfThePage(@TempDir Path scratch) throws Exception {
        Path page = Files.writeString(
                scratch.resolve("page.md"), "before\n<!-- bench mesh -->\nstale\n<!-- /bench -->\nafter\n");
        ChildJvm.here().run(List.of("bench", "mesh", "--quick", "--write", page.toString()));
        assertThat(Files.readString(page))
                .startsWith("before\n<!-- bench mesh -->\n| Case")
                .contains("| `edit-keep` | `bake` |", System.getProperty("java.version"))
                .doesNotContain("stale")
                .endsWith("<!-- /bench -->\nafter\n");
        assertThat(ChildJvm.here()
                        .run(List.of("bench", "all", "--write", page.toString()), 2)
                        .get(1))
                .contains("add the lines <!-- bench ecs -->");
    }

    @Test
    @Tag("full")
    void benchPrintsOnlyJson() throws Exception {
        assertThat(ChildJvm.here().run(List.of("bench", "ecs", "--quick", "--json", "--case", "iterate")))
                .matches(
                        "\\{\"results\":\\[(\\{\"case\":\"iterate\",\"peer\":\"\\w+\",\"speedup\":\\d[^}]*},?){3}]}\n");
    }

    @Test
    @Tag("full")
    void fourMillionAgentsRunAndTooSmallAHeapSaysSo(@TempDir Path scratch) throws Exception {
        // Hundreds stand on each square metre, so these walkers do not try to keep clear of each other.
        Path file = Files.writeString(scratch.resolve("many.yaml"), """
                version: 1
                map: library:market.map
                plugins: [wander]
                prefabs: {agent: {walker: {}, wander: {}}}
                spawns: {agents: {prefab: agent, count: 4000000, at: anywhere}}
                """);
        List<String> command = List.of("run", file.toString(), "--ticks", "3");
        assertThat(ChildJvm.here().with("-Xmx3500m").run(command)).contains("4000000 entities");
        assertThat(ChildJvm.here().with("-Xmx64m").run(command, 1).get(1))
                .contains("-Xmx")
                .doesNotContain("\tat ");
    }
}
