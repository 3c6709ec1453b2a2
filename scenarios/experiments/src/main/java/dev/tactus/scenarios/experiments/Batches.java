package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a plan into a folder, or joins folders. The finished files depend on the results alone, not on their order. */
public final class Batches {
    /** The columns of {@code runs.csv} that come before swept keys and metrics. */
    public static final List<String> COLUMNS = List.of("scenario", "arm", "seed", "status", "cause", "hash");

    /** Likewise, of {@code series.csv}. */
    public static final List<String> SERIES_COLUMNS = List.of("scenario", "arm", "seed", "tick", "seconds");

    public static final List<String> LOCKS = List.of(ResultFolder.GATE, ResultFolder.LOCK);
    public static final String SERIES = ResultFolder.SERIES;

    /** The files of a batch's folder. */
    public static final List<String> FILES = ResultFolder.FILES;

    /** How to run a plan. {@code progress} takes the runs that are done, and all runs. */
    public record Options(Shard shard, boolean resume, BiConsumer<Integer, Integer> progress) {}

    private Batches() {}

    public static Summary run(Plan plan, RunExecutor source, Path out, Options options) throws InterruptedException {
        try (ResultFolder folder = new ResultFolder(out)) {
            folder.begin(new Manifest(plan, options.shard()), plan.metrics().size(), options.resume());
            int[] runs = options.shard().runsOf(plan).toArray();
            return finish(
                    plan,
                    folder.complete(
                            runs, run -> "", source, done -> options.progress().accept(done, runs.length)),
                    folder);
        } catch (IOException | UncheckedIOException failure) {
            throw ResultFolder.unwritten(out, failure);
        }
    }

    /** Hands over results that are already known. */
    static RunExecutor from(Map<Integer, RunResult> rows) {
        return (runs, receiver) -> IntStream.of(runs).mapToObj(rows::get).forEach(receiver);
    }

    public static Summary merge(List<Path> shards, Path out) {
        try {
            Plan plan = Manifest.read(shards.get(0).resolve(ResultFolder.PLAN)).plan();
            Map<Integer, RunResult> rows = new TreeMap<>();
            for (Path shard : shards) {
                join(plan, shard, shards.get(0), rows);
            }
            int gap = IntStream.range(0, plan.runs())
                    .filter(run -> !rows.containsKey(run))
                    .findFirst()
                    .orElse(-1);
            if (gap >= 0) {
                throw new BadInputException(
                        Place.of(shards.get(0)),
                        (plan.runs() - rows.size()) + " runs are missing, such as " + describe(plan, gap)
                                + "; give every shard, and resume those that are unfinished");
            }
            try (ResultFolder folder = new ResultFolder(out)) {
                if (folder.isUsed()) {
                    throw folder.refusal("name another folder");
                }
                folder.begin(new Manifest(plan, Shard.WHOLE), plan.metrics().size(), false);
                rows.values().forEach(folder::append);
                return finish(plan, rows, folder);
            }
        } catch (IOException failure) {
            throw unmerged(out, failure);
        } catch (UncheckedIOException failure) {
            throw unmerged(out, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static BadInputException unmerged(Path out, IOException failure) {
        return new BadInputException(Place.of(out), "cannot merge: " + FileBytes.reason(failure));
    }

    private static void join(Plan plan, Path shard, Path first, Map<Integer, RunResult> rows) throws IOException {
        if (!Manifest.read(shard.resolve(ResultFolder.PLAN))
                .plan()
                .fingerprint()
                .equals(plan.fingerprint())) {
            throw new BadInputException(
                    Place.of(shard),
                    "this is of another experiment than " + first + "; merge only shards of one batch");
        }
        for (RunResult row : ResultFolder.rowsIn(shard, plan.metrics().size()).values()) {
            if (row.run() < plan.runs() && rows.put(row.run(), row) != null) {
                throw new BadInputException(
                        Place.of(shard),
                        "an earlier folder has " + describe(plan, row.run()) + " too; give each shard once");
            }
        }
    }

    private static String describe(Plan plan, int run) {
        return "seed " + plan.seedOf(run) + " of arm "
                + Spelling.quote(plan.armOf(run).name());
    }

    private static Summary finish(Plan plan, Map<Integer, RunResult> rows, ResultFolder folder) throws IOException {
        Summary summary = new Summary(plan, rows);
        List<String> keys = plan.sweptKeys();
        folder.writeTable(
                ResultFolder.RUNS,
                joined(COLUMNS, keys, plan.metricNames()),
                rows.values().stream()
                        .map(row -> joined(
                                nameOf(plan, row),
                                List.of(row.status(), row.cause(), row.hash()),
                                sweptIn(plan, row, keys),
                                cells(row.metrics()))));
        folder.writeTable(
                ResultFolder.TIMINGS,
                List.of("scenario", "arm", "seed", "ticks", "micros"),
                rows.values().stream()
                        .map(row -> joined(
                                nameOf(plan, row), List.of(Long.toString(row.ticks()), Long.toString(row.micros())))));
        if (plan.every() > 0) {
            folder.writeTable(
                    ResultFolder.SERIES,
                    joined(SERIES_COLUMNS, keys, plan.metricNames()),
                    rows.values().stream().flatMap(row -> seriesOf(plan, row, keys)));
        }
        folder.writeText(ResultFolder.SUMMARY, SummaryJson.of(summary));
        folder.writeText(ResultFolder.REPORT, BatchReport.of(summary));
        return summary;
    }

    private static Stream<List<String>> seriesOf(Plan plan, RunResult row, List<String> keys) {
        Series series = new Series(row, plan.every());
        return IntStream.range(0, series.size())
                .mapToObj(sample -> joined(
                        nameOf(plan, row),
                        List.of(
                                Long.toString(series.tickOf(sample)),
                                Numbers.exact((double) series.tickOf(sample)
                                        / plan.armOf(row.run()).ticksPerSecond())),
                        sweptIn(plan, row, keys),
                        cells(series.metricsAt(sample))));
    }

    private static List<String> nameOf(Plan plan, RunResult row) {
        Plan.Arm arm = plan.armOf(row.run());
        return List.of(arm.scenario(), arm.name(), Long.toString(plan.seedOf(row.run())));
    }

    private static List<String> sweptIn(Plan plan, RunResult row, List<String> keys) {
        return keys.stream()
                .map(key -> plan.armOf(row.run()).swept().getOrDefault(key, ""))
                .toList();
    }

    private static List<String> cells(DoubleList values) {
        return values.doubleStream().mapToObj(Spreadsheets::cell).toList();
    }

    @SafeVarargs
    static List<String> joined(List<String>... parts) {
        List<String> all = new ArrayList<>();
        for (List<String> part : parts) all.addAll(part);
        return all;
    }
}
