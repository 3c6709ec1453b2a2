package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.experiments.LocalExecutor;
import dev.tactus.scenarios.experiments.Plan;
import dev.tactus.scenarios.experiments.RunResult;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.io.Serializable;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * How each run of a batch is done, wherever that is.
 *
 * @param ticks the exact length of a run, or -1 to go by the scenario
 */
record RunRules(Plan plan, long ticks, int threads, Duration timeout) implements Serializable {
    /** {@code arms} gives an arm's scenario. If it throws, that is no run's fault, and ends the batch. */
    LocalExecutor workers(IntFunction<Scenario> arms, int jobs) {
        return new LocalExecutor(plan, run -> runOne(arms.apply(run / plan.seeds()), run), jobs, timeout);
    }

    private RunResult runOne(Scenario scenario, int run) {
        try (World world =
                scenario.newWorld(builder -> builder.seed(plan.seedOf(run)).threads(threads))) {
            Ending ending = ticks < 0 ? scenario.run(world) : scenario.runFor(world, ticks);
            Map<String, Double> metrics = world.metrics();
            double[] values = plan.metrics().stream()
                    .mapToDouble(metric -> metrics.getOrDefault(metric.name(), Double.NaN))
                    .toArray();
            String status = Spelling.of(ending.status());
            return new RunResult(
                    run, status, ending.cause(), Numbers.hash(world.hash()), world.tick(), 0, DoubleList.of(values));
        } catch (SystemException failure) {
            if (failure.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            return RunResult.failed(run, "error", String.valueOf(failure.getMessage()), failure.tick(), plan);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError failure) {
            return RunResult.failed(run, "error", failure.toString(), 0, plan);
        }
    }
}
