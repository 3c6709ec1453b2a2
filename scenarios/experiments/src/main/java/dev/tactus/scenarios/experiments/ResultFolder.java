package dev.tactus.scenarios.experiments;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of a batch or another study, locked for as long as this is open. Each finished run goes to its journal at once. */
final class ResultFolder implements AutoCloseable {
    static final String PLAN = "plan.csv";
    static final String RUNS = "runs.csv";
    static final String TIMINGS = "timings.csv";
    static final String SUMMARY = "summary.json";

    static final String REPORT = "report.html";

    static final String SERIES = "series.csv";
    static final String GATE = ".gate";
    static final String LOCK = ".lock";
    private static final String JOURNAL = "journal.txt";
    static final List<String> FILES = List.of(PLAN, JOURNAL, RUNS, TIMINGS, SUMMARY, REPORT, SERIES);

    final Path path;

    private final FileChannel gate;
    private final FileChannel lock;
    private @Nullable FileChannel journal;
    private Map<Integer, RunResult> done = Map.of();

    /** The file that says what a folder's results are of. */
    interface Heading {
        void write(OutputStream out) throws IOException;

        /** Refuses a folder whose own heading says something else. */
        void requireSame(Path folder);
    }

    /**
     * The system frees the lock when its holder ends, however that happens. It also frees it when the process closes
     * any channel to that file, so a second batch in this process is turned away at a gate before it opens one.
     */
    ResultFolder(Path path) throws IOException {
        this.path = path;
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new BadInputException(Place.of(path), "this is a file; name a folder for the results");
        }
        Files.createDirectories(path);
        gate = locked(GATE);
        try {
            lock = locked(LOCK);
        } catch (IOException | RuntimeException refused) {
            gate.close();
            throw refused;
        }
    }

    /** Starts a study with so many metrics here, or with {@code resume} goes on with it. */
    void begin(Heading heading, int metrics, boolean resume) throws IOException {
        requireUnused(resume);
        boolean used = isUsed();
        if (used) heading.requireSame(path);
        else AtomicFile.write(path.resolve(PLAN), heading::write);
        done = rowsIn(path, metrics);
        journal = FileChannel.open(path.resolve(JOURNAL), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        if (used) {
            // Ends a line that a crash may have cut short.
            write("\n");
        }
    }

    void requireUnused(boolean resume) {
        if (isUsed() && !resume) throw refusal("add --resume, or name another folder");
    }

    /**
     * The results of these runs. Those that the journal lacks are done now.
     *
     * @param trials gives what a run's result must be {@link RunResult#trial() of}
     * @param progress takes how many of them are done
     */
    Map<Integer, RunResult> complete(int[] runs, IntFunction<String> trials, RunExecutor source, IntConsumer progress)
            throws InterruptedException {
        Map<Integer, RunResult> rows = new TreeMap<>();
        for (int run : runs) {
            RunResult kept = done.get(run);
            if (kept != null && kept.trial().equals(trials.apply(run))) rows.put(run, kept);
        }
        progress.accept(rows.size());
        source.runAll(IntStream.of(runs).filter(run -> !rows.containsKey(run)).toArray(), row -> {
            if (!row.status().equals(RunResult.HUNG)) append(row.of(trials.apply(row.run())));
            rows.put(row.run(), row);
            progress.accept(rows.size());
        });
        return rows;
    }

    /** How many runs the journal had when the folder was opened. */
    int resumed() {
        return done.size();
    }

    void writeText(String name, String text) throws IOException {
        AtomicFile.write(path.resolve(name), stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Texts from users stay texts in a spreadsheet. */
    void writeTable(String name, List<String> columns, Stream<List<String>> rows) throws IOException {
        AtomicFile.write(path.resolve(name), out -> {
            CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
            Stream.concat(Stream.of(columns), rows)
                    .forEach(row -> csv.writeRecord(
                            row.stream().map(Spreadsheets::asText).toList()));
            csv.flush();
        });
    }

    static BadInputException unwritten(Path folder, Exception failure) {
        IOException cause = failure instanceof UncheckedIOException wrapped
                ? Objects.requireNonNull(wrapped.getCause())
                : (IOException) failure;
        return new BadInputException(
                Place.of(folder),
                "cannot write the results: " + FileBytes.reason(cause)
                        + "; finished runs are kept, so mend that and add --resume");
    }

    static BadInputException ofAnother(Path folder) {
        return new BadInputException(
                Place.of(folder),
                "these results are of another scenario, map, plugin, set of flags or release; resume with what made them, or name another folder");
    }

    boolean isUsed() {
        return FILES.stream().anyMatch(name -> Files.exists(path.resolve(name)));
    }

    BadInputException refusal(String fix) {
        return new BadInputException(Place.of(path), "there are results here, which are left as they are; " + fix);
    }

    void append(RunResult row) {
        try {
            write(row.toLine());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Map<Integer, RunResult> rowsIn(Path folder, int metrics) throws IOException {
        Map<Integer, RunResult> rows = new TreeMap<>();
        if (!Files.exists(folder.resolve(JOURNAL))) {
            return rows;
        }
        try (BufferedReader lines = Files.newBufferedReader(folder.resolve(JOURNAL), StandardCharsets.ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                RunResult.fromLine(line, metrics).ifPresent(row -> rows.put(row.run(), row));
            }
        }
        return rows;
    }

    @Override
    public void close() throws IOException {
        try (gate;
                lock;
                FileChannel written = journal) {
            if (written != null) {
                written.force(true);
            }
        }
    }

    private FileChannel locked(String name) throws IOException {
        FileChannel channel = FileChannel.open(path.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (tryLock(channel)) {
            return channel;
        }
        channel.close();
        throw new BadInputException(
                Place.of(path), "another batch is writing here; wait for it, or name another folder");
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private void write(String text) throws IOException {
        ByteBuffer bytes = StandardCharsets.ISO_8859_1.encode(text);
        while (bytes.hasRemaining()) {
            Objects.requireNonNull(journal).write(bytes);
        }
    }
}
