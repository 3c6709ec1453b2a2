package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.definition.Provenance;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.trials.Evaluation;
import dev.tactus.scenarios.trials.Trial;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The folder of a study that chooses its runs as it goes. With the journal's results it chooses the same again, and so it resumes. */
public final class TrialFolder implements AutoCloseable {
    private static final String FORMAT = "tactus-trials";
    private static final String VERSION = "1";

    private final ResultFolder folder;
    private final List<String> metrics;
    private final IntConsumer progress;
    private int runs;

    private record Fingerprint(String digest) implements ResultFolder.Heading {
        @Override
        public void write(OutputStream out) throws IOException {
            out.write(line().getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public void requireSame(Path folder) {
            if (!TextFile.read(folder.resolve(ResultFolder.PLAN), 64)
                    .text()
                    .strip()
                    .equals(line().strip())) {
                throw ResultFolder.ofAnother(folder);
            }
        }

        private String line() {
            return String.join(",", FORMAT, VERSION, digest) + "\n";
        }
    }

    private TrialFolder(ResultFolder folder, List<String> metrics, IntConsumer progress) {
        this.folder = folder;
        this.metrics = metrics;
        this.progress = progress;
    }

    /** {@code progress} takes how many runs are done in all. */
    public static TrialFolder open(
            Path path, String fingerprint, List<String> metrics, boolean resume, IntConsumer progress) {
        try {
            ResultFolder folder = new ResultFolder(path);
            try {
                folder.begin(new Fingerprint(fingerprint), metrics.size(), resume);
            } catch (IOException | RuntimeException refused) {
                folder.close();
                throw refused;
            }
            return new TrialFolder(folder, metrics, progress);
        } catch (IOException failure) {
            throw ResultFolder.unwritten(path, failure);
        }
    }

    /** The number that the next run gets. */
    public int runs() {
        return runs;
    }

    /** {@code salt} stands for whatever else decides the results. */
    public List<Evaluation> complete(List<Trial> trials, IntFunction<String> salt, RunExecutor source)
            throws InterruptedException {
        int first = runs;
        runs += trials.size();
        IntFunction<String> digest = run -> Provenance.digest(
                        (trials.get(run - first) + salt.apply(run - first)).getBytes(StandardCharsets.UTF_8))
                .substring(0, 16);
        try {
            return folder
                    .complete(
                            IntStream.range(first, runs).toArray(),
                            digest,
                            source,
                            done -> progress.accept(Math.max(folder.resumed(), first + done)))
                    .values()
                    .stream()
                    .map(row -> evaluationOf(trials.get(row.run() - first), row))
                    .toList();
        } catch (UncheckedIOException failure) {
            throw ResultFolder.unwritten(folder.path, failure);
        }
    }

    public void write(Findings findings) {
        List<String> keys = findings.runs().stream()
                .flatMap(run -> run.trial().values().keySet().stream())
                .distinct()
                .toList();
        try {
            folder.writeTable(
                    ResultFolder.RUNS,
                    Batches.joined(List.of("seed", "status", "cause", "hash"), keys, metrics),
                    findings.runs().stream()
                            .map(run -> Batches.joined(
                                    List.of(Long.toString(run.trial().seed()), run.status(), run.cause(), run.hash()),
                                    keys.stream().map(run.trial().values()::get).toList(),
                                    run.metrics().values().stream()
                                            .map(Spreadsheets::cell)
                                            .toList())));
            folder.writeText(ResultFolder.SUMMARY, Json.indented(findings.json()) + "\n");
            folder.writeText(ResultFolder.REPORT, findings.page());
        } catch (IOException failure) {
            throw ResultFolder.unwritten(folder.path, failure);
        }
    }

    @Override
    public void close() {
        try {
            folder.close();
        } catch (IOException failure) {
            throw ResultFolder.unwritten(folder.path, failure);
        }
    }

    private Evaluation evaluationOf(Trial trial, RunResult row) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (int i = 0; i < metrics.size(); i++) {
            values.put(metrics.get(i), row.metrics().getDouble(i));
        }
        return new Evaluation(
                trial, row.status(), row.cause(), row.hash(), row.ticks(), Collections.unmodifiableMap(values));
    }
}
