package dev.tactus.perf.internal.bench;

import dev.tactus.perf.internal.work.BenchmarkCase;
import dev.tactus.perf.internal.work.CustomMeasurement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** Times a case's contenders in alternation, so that machine noise affects all of them, and compares the results. */
public final class CaseRunner {
    private static final int ITERATIONS = 4;

    private final String suite;
    private final String data;
    private final boolean quick;
    private final int rounds;
    private final TimeValue iterationTime;
    private final Consumer<String> progress;

    public CaseRunner(String suite, String data, boolean quick, Consumer<String> progress) {
        this.suite = suite;
        this.data = data;
        this.quick = quick;
        this.rounds = quick ? 1 : 3;
        this.iterationTime = TimeValue.milliseconds(quick ? 250 : 500);
        this.progress = progress;
    }

    public List<Result> compare(BenchmarkCase each) {
        double[] nanos = each.sameCode() ? timeInOneJvm(each) : timeInForks(each);
        return IntStream.range(1, nanos.length)
                .mapToObj(i -> new Result(each.name(), each.contenders().get(i), "ns", nanos[0], nanos[i]))
                .toList();
    }

    private double[] timeInOneJvm(BenchmarkCase each) {
        progress.accept(each.name() + ": " + String.join(", ", each.contenders()));
        return InterleavedTimer.time(each, Duration.ofSeconds(quick ? 15 : 90));
    }

    private double[] timeInForks(BenchmarkCase each) {
        each.requireAgreement();
        List<String> contenders = each.contenders();
        List<ListStatistics> nanos =
                contenders.stream().map(contender -> new ListStatistics()).toList();
        for (int round = 1; round <= rounds; round++) {
            progress.accept(
                    each.name() + ": " + String.join(", ", contenders) + " (round " + round + " of " + rounds + ")");
            for (int i = 0; i < contenders.size(); i++) time(each, contenders.get(i), nanos.get(i));
        }
        return nanos.stream().mapToDouble(all -> all.getPercentile(50)).toArray();
    }

    public Result take(CustomMeasurement measurement) {
        progress.accept(measurement.name());
        CustomMeasurement.Figures figures = measurement.method().take(quick);
        return new Result(measurement.name(), figures.peer(), figures.unit(), figures.ours(), figures.theirs());
    }

    private void time(BenchmarkCase each, String contender, ListStatistics nanos) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(WorkloadBenchmark.class.getName()))
                .param("suite", suite)
                .param("name", each.name())
                .param("contender", contender)
                .param("data", data)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .operationsPerInvocation(each.operations())
                .warmupIterations(ITERATIONS)
                .warmupTime(iterationTime)
                .measurementIterations(ITERATIONS)
                .measurementTime(iterationTime)
                .forks(1)
                .jvmArgsAppend("-Xms2g", "-Xmx2g")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build();
        try {
            new Runner(options)
                    .runSingle().getBenchmarkResults().stream()
                            .flatMap(fork -> fork.getIterationResults().stream())
                            .forEach(iteration ->
                                    nanos.addValue(iteration.getPrimaryResult().getScore()));
        } catch (RunnerException failure) {
            throw new IllegalStateException("JMH could not time " + contender + " in case " + each.name(), failure);
        }
    }
}
