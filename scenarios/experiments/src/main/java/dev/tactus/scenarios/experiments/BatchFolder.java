package dev.tactus.scenarios.experiments;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A batch's folder, locked for as long as this is open. Each finished run goes to its journal at once. */
final class BatchFolder implements AutoCloseable {
    static final String PLAN = "plan.csv";
    static final String RUNS = "runs.csv";
    static final String TIMINGS = "timings.csv";
    static final String SUMMARY = "summary.json";

    static final String REPORT = "report.html";

    private static final String JOURNAL = "journal.txt";
    static final List<String> FILES = List.of(PLAN, JOURNAL, RUNS, TIMINGS, SUMMARY, REPORT);

    final Path path;

    private final FileChannel gate;
    private final FileChannel lock;
    private @Nullable FileChannel journal;

    /**
     * The system frees the lock when its holder ends, however that happens. It also frees it when the process closes
     * any channel to that file, so a second batch in this process is turned away at a gate before it opens one.
     */
    BatchFolder(Path path) throws IOException {
        this.path = path;
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new BadInputException(Place.of(path), "this is a file; name a folder for the results");
        }
        Files.createDirectories(path);
        gate = locked(".gate");
        try {
            lock = locked(".lock");
        } catch (IOException | RuntimeException refused) {
            gate.close();
            throw refused;
        }
    }

    /** Starts a batch here, or with {@code resume} goes on with it. Returns the runs that are done. */
    Map<Integer, RunResult> begin(Manifest manifest, boolean resume) throws IOException {
        boolean used = isUsed();
        if (used && !resume) {
            throw refusal("add --resume, or name another folder");
        }
        if (used) {
            requireSame(Manifest.read(path.resolve(PLAN)), manifest);
        } else {
            AtomicFile.write(path.resolve(PLAN), manifest::write);
        }
        Map<Integer, RunResult> done = rowsIn(path, manifest.plan());
        journal = FileChannel.open(path.resolve(JOURNAL), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        if (used) {
            // Ends a line that a crash may have cut short.
            write("\n");
        }
        return done;
    }

    boolean isUsed() {
        return FILES.stream().anyMatch(name -> Files.exists(path.resolve(name)));
    }

    BadInputException refusal(String fix) {
        return new BadInputException(Place.of(path), "there are results here, which are left as they are; " + fix);
    }

    void append(RunResult row) {
        try {
            appendAll(List.of(row));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void appendAll(Collection<RunResult> rows) throws IOException {
        for (RunResult row : rows) {
            write(row.toLine());
        }
    }

    static Map<Integer, RunResult> rowsIn(Path folder, Plan plan) throws IOException {
        Map<Integer, RunResult> rows = new TreeMap<>();
        if (!Files.exists(folder.resolve(JOURNAL))) {
            return rows;
        }
        try (BufferedReader lines = Files.newBufferedReader(folder.resolve(JOURNAL), StandardCharsets.ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                RunResult.fromLine(line, plan).ifPresent(row -> rows.put(row.run(), row));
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

    private void requireSame(Manifest found, Manifest wanted) {
        if (!found.plan().fingerprint().equals(wanted.plan().fingerprint())) {
            throw new BadInputException(
                    Place.of(path),
                    "these results are of another scenario, map, plugin, set of flags or release; resume with what made them, or name another folder");
        }
        if (!found.shard().equals(wanted.shard())) {
            throw new BadInputException(
                    Place.of(path), "this is shard " + found.shard() + "; resume it with --shard " + found.shard());
        }
    }
}
