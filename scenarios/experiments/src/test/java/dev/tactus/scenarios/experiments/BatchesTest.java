package dev.tactus.scenarios.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.Metric;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A batch needs only a plan and something that does its runs, and none of the modules above it. */
class BatchesTest {
    @Test
    void runsOfAnyMakeAreSummarised(@TempDir Path folder) throws InterruptedException {
        Plan.Arm arm = new Plan.Arm("squares", "default", Map.of(), 0, "", 30);
        Plan.Expectation mean = new Plan.Expectation("mean", 0, "square", "mean", false, 3.5, 3.5);
        Plan plan = new Plan(
                "",
                0,
                4,
                List.of(arm),
                List.of(Metric.named("square")),
                Map.of(),
                Map.of(),
                List.of(mean),
                0,
                new Plan.About(Map.of(), List.of()));
        RunExecutor squares = new LocalExecutor(
                1,
                run -> new RunResult(run, RunResult.OK, "", "", 0, 0, DoubleList.of(run * run), DoubleList.of(), ""),
                2,
                Duration.ofMinutes(1));
        Summary summary =
                Batches.run(plan, squares, folder, new Batches.Options(Shard.WHOLE, false, (done, all) -> {}));
        assertThat(summary.verdicts()).singleElement().matches(Verdict::met);
        assertThat(folder.resolve("runs.csv")).content().endsWith("squares,default,3,ok,,,9\n");
    }
}
