package dev.tactus.scenarios.experiments;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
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

    /** The files of a batch's folder. */
    public static final List<String> FILES = BatchFolder.FILES;

    /** How to run a plan. {@code progress} takes the runs that are done, and all runs. */
    public record Options(Shard shard, boolean resume, BiConsumer<Integer, Integer> progress) {}

    private Batches() {}

    public static Summary run(Plan plan, RunExecutor source, Path out, Options options) throws InterruptedException {
        try (BatchFolder folder = new BatchFolder(out)) {
            Map<Integer, RunResult> rows = folder.begin(new Manifest(plan, options.shard()), options.resume());
            int[] missing = options.shard()
                    .runsOf(plan)
                    .filter(run -> !rows.containsKey(run))
                    .toArray();
            int total = rows.size() + missing.length;
            options.progress().accept(rows.size(), total);
            source.runAll(missing, row -> {
                if (!row.status().equals(RunResult.HUNG)) {
                    folder.append(row);
                }
                rows.put(row.run(), row);
                options.progress().accept(rows.size(), total);
            });
            return finish(plan, rows, out);
        } catch (IOException failure) {
            throw unwritten(out, failure);
        } catch (UncheckedIOException failure) {
            throw unwritten(out, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static BadInputException unwritten(Path out, IOException failure) {
        return new BadInputException(
                Place.of(out),
                "cannot write the results: " + FileBytes.reason(failure)
                        + "; finished runs are kept, so mend that and add --resume");
    }

    public static Summary merge(List<Path> shards, Path out) {
        try {
            Plan plan = Manifest.read(shards.get(0).resolve(BatchFolder.PLAN)).plan();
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
            try (BatchFolder folder = new BatchFolder(out)) {
                if (folder.isUsed()) {
                    throw folder.refusal("name another folder");
                }
                folder.begin(new Manifest(plan, Shard.WHOLE), false);
                folder.appendAll(rows.values());
                return finish(plan, rows, out);
            }
        } catch (IOException failure) {
            throw new BadInputException(Place.of(out), "cannot merge: " + FileBytes.reason(failure));
        }
    }

    private static void join(Plan plan, Path shard, Path first, Map<Integer, RunResult> rows) throws IOException {
        if (!Manifest.read(shard.resolve(BatchFolder.PLAN)).plan().fingerprint().equals(plan.fingerprint())) {
            throw new BadInputException(
                    Place.of(shard),
                    "this is of another experiment than " + first + "; merge only shards of one batch");
        }
        for (RunResult row : BatchFolder.rowsIn(shard, plan).values()) {
            if (rows.put(row.run(), row) != null) {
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

    private static Summary finish(Plan plan, Map<Integer, RunResult> rows, Path out) throws IOException {
        Summary summary = new Summary(plan, rows);
        AtomicFile.write(out.resolve(BatchFolder.RUNS), stream -> writeRuns(plan, rows.values(), stream));
        AtomicFile.write(out.resolve(BatchFolder.TIMINGS), stream -> writeTimings(plan, rows.values(), stream));
        byte[] json = SummaryJson.of(summary).getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(out.resolve(BatchFolder.SUMMARY), stream -> stream.write(json));
        byte[] page = HtmlReport.of(summary).getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(out.resolve(BatchFolder.REPORT), stream -> stream.write(page));
        return summary;
    }

    private static void writeRuns(Plan plan, Collection<RunResult> rows, OutputStream out) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        List<String> keys = plan.sweptKeys();
        csv.writeRecord(Stream.of(COLUMNS, keys, plan.metricNames())
                .flatMap(List::stream)
                .map(Spreadsheets::asText)
                .toList());
        for (RunResult row : rows) {
            Plan.Arm arm = plan.armOf(row.run());
            List<String> fields = new ArrayList<>(List.of(
                    arm.scenario(),
                    arm.name(),
                    Long.toString(plan.seedOf(row.run())),
                    row.status(),
                    row.cause(),
                    row.hash()));
            for (String key : keys) {
                fields.add(arm.swept().getOrDefault(key, ""));
            }
            row.metrics().doubleStream().forEach(value -> fields.add(Double.isNaN(value) ? "" : Numbers.exact(value)));
            csv.writeRecord(fields.stream().map(Spreadsheets::asText).toList());
        }
        csv.flush();
    }

    private static void writeTimings(Plan plan, Collection<RunResult> rows, OutputStream out) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord("scenario", "arm", "seed", "ticks", "micros");
        for (RunResult row : rows) {
            Plan.Arm arm = plan.armOf(row.run());
            csv.writeRecord(Stream.of(arm.scenario(), arm.name(), plan.seedOf(row.run()), row.ticks(), row.micros())
                    .map(field -> Spreadsheets.asText(field.toString()))
                    .toList());
        }
        csv.flush();
    }
}
