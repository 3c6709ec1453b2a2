package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.experiments.LocalExecutor;
import dev.tactus.scenarios.experiments.RunResult;
import dev.tactus.scenarios.experiments.Sampler;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * How each run is done, wherever that is.
 *
 * @param ticks the exact length of a run, or -1 to go by the scenario
 * @param every the ticks between the samples of its series, or 0 for no series
 * @param probes whether a scenario that is refused is a run that failed. Otherwise it ends the study
 */
record RunRules(List<String> metrics, long ticks, long every, boolean probes, int threads, Duration timeout)
        implements Serializable {
    /** {@code arms} gives an arm's scenario. */
    LocalExecutor workers(Round round, IntFunction<Scenario> arms, int jobs) {
        return new LocalExecutor(
                metrics.size(),
                run -> {
                    try {
                        return runOne(arms.apply(round.armOf(run)), run, round.seedOf(run));
                    } catch (BadInputException refused) {
                        if (!probes) throw refused;
                        return RunResult.failed(
                                run, RunResult.ERROR, RunResult.REFUSED + refused.getMessage(), 0, metrics.size());
                    }
                },
                jobs,
                timeout);
    }

    private RunResult runOne(Scenario scenario, int run, long seed) {
        try (World world = scenario.newWorld(builder -> builder.seed(seed).threads(threads))) {
            DoubleList series = new DoubleArrayList();
            Sampler sampler = new Sampler(world, every, () -> series.addAll(valuesIn(world)));
            Ending ending = ticks < 0 ? scenario.run(world) : scenario.runFor(world, ticks);
            sampler.finish();
            return new RunResult(
                    run,
                    Spelling.of(ending.status()),
                    ending.cause(),
                    Numbers.hash(world.hash()),
                    world.tick(),
                    0,
                    valuesIn(world),
                    series,
                    "");
        } catch (SystemException failure) {
            if (failure.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            return RunResult.failed(
                    run, RunResult.ERROR, String.valueOf(failure.getMessage()), failure.tick(), metrics.size());
        } catch (BadInputException refused) {
            return RunResult.failed(run, RunResult.ERROR, RunResult.REFUSED + refused.getMessage(), 0, metrics.size());
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError failure) {
            return RunResult.failed(run, RunResult.ERROR, failure.toString(), 0, metrics.size());
        }
    }

    private DoubleList valuesIn(World world) {
        Map<String, Double> values = world.metrics();
        return DoubleArrayList.toList(metrics.stream().mapToDouble(metric -> values.getOrDefault(metric, Double.NaN)));
    }
}
