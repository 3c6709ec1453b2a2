package dev.tactus.scenarios.definition;

import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The files that a scenario names. Each is read and parsed once, so the arms of a batch share them, and its bytes are
 * kept, so a recording or a cluster gets exactly what was read. Any thread may use it.
 */
public final class Assets {
    private static final String LIBRARY = "library:";

    /** By the path as it was written, after the folder that it is relative to. */
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    private final Map<List<Object>, Object> parsed = new ConcurrentHashMap<>();
    private final Set<Path> opened = ConcurrentHashMap.newKeySet();
    private final Map<String, byte[]> byWrittenName = new ConcurrentSkipListMap<>();
    private final boolean sealed;

    /**
     * A kind of file.
     *
     * @param <T> what it is parsed into, which must be immutable
     */
    public record Kind<T>(String name, int maxMebibytes, Class<T> type, BiFunction<Place, byte[], T> parser) {}

    /** Reads from the disk and the library. */
    public Assets() {
        sealed = false;
    }

    /** Has these files, and reads no other. */
    public Assets(Map<String, byte[]> given) {
        files.putAll(given);
        sealed = true;
    }

    /** Whether they are those of a scenario that was validated and then stored, as in a recording. */
    public boolean isStored() {
        return sealed;
    }

    /** Those that were read so far. */
    public Map<String, byte[]> files() {
        return new TreeMap<>(files);
    }

    /** Those that were asked for and are not the library's, by their paths as those were written. */
    public Map<String, byte[]> asked() {
        Map<String, byte[]> own = new TreeMap<>(byWrittenName);
        own.keySet().removeIf(name -> name.startsWith(LIBRARY));
        return own;
    }

    public boolean has(Node.Scalar name) {
        return files.containsKey(keyOf(name));
    }

    /** Takes this for the file of a name, whatever the disk has. */
    public void provide(Node.Scalar name, byte[] content) {
        files.put(keyOf(name), content);
    }

    /** The files on the disk that were read so far. */
    public List<Path> opened() {
        return opened.stream().sorted().toList();
    }

    /** Reads a file, and notes it among those that were {@link #opened()}. */
    public byte[] fromDisk(Path file, int maxMebibytes) {
        opened.add(file);
        return FileBytes.read(file, maxMebibytes);
    }

    public <T> T load(Node.Scalar name, Kind<T> kind) {
        return load(name, "", kind.name(), kind.maxMebibytes(), kind.type(), kind.parser());
    }

    /** For a parser with options, each {@code variant} of which gives another result. */
    public <T> T load(
            Node.Scalar name,
            Object variant,
            String kind,
            int maxMebibytes,
            Class<T> type,
            BiFunction<Place, byte[], T> parser) {
        return type.cast(parsed.computeIfAbsent(
                List.of(kind, variant, keyOf(name)),
                unused -> parser.apply(Place.of(keyOf(name)), bytes(name, kind, maxMebibytes))));
    }

    /** A parser may ask for the files that its own names. */
    byte[] bytes(Node.Scalar name, String kind, int maxMebibytes) {
        byte[] bytes = files.computeIfAbsent(keyOf(name), absent -> read(name, kind, maxMebibytes));
        if (bytes.length > (long) maxMebibytes << 20) {
            throw new BadInputException(
                    name.place(), "this " + kind + " is larger than the limit of " + maxMebibytes + " MiB");
        }
        byWrittenName.put(name.text(), bytes);
        return bytes;
    }

    /** A file that another names, by a path from its own folder. */
    public byte[] beside(Node.Scalar owner, String path, String kind, int maxMebibytes) {
        String folder =
                path.matches("(?s)([/\\\\]|[A-Za-z]:).*") ? "" : owner.text().replaceFirst("[^/\\\\]*$", "");
        return bytes(new Node.Scalar(owner.place(), folder + path, false, owner.folder()), kind, maxMebibytes);
    }

    /**
     * What a search of the disk round a file finds. The answer is kept like a file, since a recording or a cluster
     * cannot search again. It is an empty text for a file of the library, and nothing if it was not stored.
     */
    public Optional<String> search(Node.Scalar owner, String sought, Function<Path, String> search) {
        String key = keyOf(owner) + "?" + sought;
        if (!sealed && !files.containsKey(key)) {
            // Not inside computeIfAbsent, since the search may read files.
            String found = owner.text().startsWith(LIBRARY) ? "" : search.apply(pathOf(owner));
            files.putIfAbsent(key, found.getBytes(StandardCharsets.UTF_8));
        }
        byte[] answer = files.get(key);
        if (answer != null) byWrittenName.put(owner.text() + "?" + sought, answer);
        return Optional.ofNullable(answer).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
    }

    /** With forward slashes, so that it is the same on every system. */
    private static String keyOf(Node.Scalar name) {
        boolean alone = name.folder().toString().isEmpty() || name.text().matches("(?s)(library:|[/\\\\]|[A-Za-z]:).*");
        return ((alone ? "" : name.folder() + "/") + name.text()).replace('\\', '/');
    }

    /** Windows users write backslashes, and their files must open everywhere. */
    private static Path pathOf(Node.Scalar name) {
        Path file = name.folder().resolve(name.text());
        return Files.exists(file) ? file : name.folder().resolve(name.text().replace('\\', '/'));
    }

    private byte[] read(Node.Scalar name, String kind, int maxMebibytes) {
        if (sealed) {
            throw new BadInputException(
                    name.place(),
                    "the " + kind + " " + Spelling.quote(name.text()) + " was not stored with this scenario");
        }
        if (name.text().startsWith(LIBRARY)) {
            return FileBytes.fromLibrary(name.text().substring(LIBRARY.length()))
                    .orElseThrow(() ->
                            new BadInputException(name.place(), "the library has no " + Spelling.quote(name.text())));
        }
        try {
            Path file = pathOf(name);
            if (Files.exists(file) && !Files.isDirectory(file)) {
                return fromDisk(file, maxMebibytes);
            }
            throw new BadInputException(
                    name.place(),
                    "there is no " + kind + " file at " + file.toAbsolutePath().normalize() + "; correct the path");
        } catch (InvalidPathException bad) {
            throw new BadInputException(
                    name.place(), Spelling.quote(name.text()) + " is no path here: " + bad.getReason());
        }
    }
}
