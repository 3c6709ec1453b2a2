package dev.tactus.scenarios.cli;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.experiments.Batches;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a command gets the files that it writes. It checks each before the work starts, so that no run is
 * lost to a wrong path, and no output replaces an input or another output.
 */
public final class CommandOutputs {
    /** As many as Linux follows. */
    private static final int MAX_LINKS = 40;

    private final List<Path> inputs = new ArrayList<>();
    private final Map<Path, String> roles = new LinkedHashMap<>();

    /** For a command that reads these files, and its own jars. */
    public CommandOutputs(Collection<Path> read) {
        inputs.addAll(read);
        Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(Path::of)
                .forEach(inputs::add);
    }

    /** {@code role} is what messages call it, such as "the trace". */
    public OutputFile open(Path file, String role) {
        requireWritable(file);
        return reserve(file, role);
    }

    @Nullable
    OutputFile openIfGiven(@Nullable Path file, String role) {
        return file == null ? null : open(file, role);
    }

    /** Like {@link #open}, for a file whose folder the command has yet to make. */
    OutputFile reserve(Path file, String role) {
        for (Path input : inputs) {
            if (!AtomicFile.isStream(input) && isSame(file, input)) {
                throw refusal(
                        file,
                        "this command reads it" + (file.equals(input) ? "" : " as " + input)
                                + ", so it is left as it is; name another file for " + role);
            }
        }
        roles.forEach((other, its) -> {
            if (!AtomicFile.isStream(file) && isSame(file, other)) {
                throw refusal(file, "this is also " + its + "; name another file for " + role);
            }
        });
        roles.put(file, role);
        return new OutputFile(file);
    }

    /** For all that a study writes. */
    void reserveResults(Path folder) {
        reserve(folder, "the folder of the results");
        Batches.FILES.forEach(name -> reserve(folder.resolve(name), "a part of the results"));
    }

    private static void requireWritable(Path file) {
        Path folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
        if (Files.isDirectory(file)) throw refusal(file, "this is a folder; name a file in it");
        if (!Files.isDirectory(folder)) throw refusal(file, "its folder does not exist; create " + folder + " first");
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw refusal(file, "permission to write it is denied");
        }
    }

    private static boolean isSame(Path file, Path other) {
        try {
            return (Files.exists(file) && Files.exists(other))
                    ? Files.isSameFile(file, other)
                    : destination(file, MAX_LINKS).equals(destination(other, MAX_LINKS));
        } catch (IOException failure) {
            throw OutputFile.unwritten(file, failure);
        }
    }

    /** The real path that a file has, or will have once it and its folders are there. */
    private static Path destination(Path file, int links) throws IOException {
        Path path = file.toAbsolutePath();
        Path folder = path.getParent();
        if (folder == null || (Files.exists(path) && !AtomicFile.isStream(path))) return path.toRealPath();
        if (links > 0 && Files.isSymbolicLink(path)) {
            return destination(folder.resolve(Files.readSymbolicLink(path)), links - 1);
        }
        return destination(folder, links).resolve(path.getFileName()).normalize();
    }

    private static BadInputException refusal(Path file, String message) {
        return new BadInputException(Place.of(file), message);
    }
}
