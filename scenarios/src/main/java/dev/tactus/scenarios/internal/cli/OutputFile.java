package dev.tactus.scenarios.internal.cli;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.FileBytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file that a command will write. It is checked before the work starts, so that no run is lost to a wrong path. */
final class OutputFile {
    private final Path file;

    /** Any way of writing the file whole. */
    interface Writing {
        void to(Path file) throws IOException;
    }

    OutputFile(Path file) {
        this.file = file;
        Path folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
        if (Files.isDirectory(file)) {
            throw new BadInputException(Place.of(file), "this is a folder; name a file in it");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(Place.of(file), "its folder does not exist; create " + folder + " first");
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new BadInputException(Place.of(file), "permission to write it is denied");
        }
        AtomicFile.draftOf(file).toFile().deleteOnExit(); // For Ctrl-C.
    }

    /** Refuses to write over a file that the command also uses as {@code role}. */
    void keepOff(@Nullable Path other, String role) {
        keepApart(file, other, role);
    }

    static void keepApart(Path file, @Nullable Path other, String role) {
        try {
            if (other == null || AtomicFile.isStream(file)) {
                return;
            }
            boolean same = (Files.exists(file) && Files.exists(other))
                    ? Files.isSameFile(file, other)
                    : file.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
            if (same) {
                throw new BadInputException(Place.of(file), "this is also " + role + "; name another file");
            }
        } catch (IOException failure) {
            throw unwritten(file, failure);
        }
    }

    void write(Writing writing) {
        try {
            writing.to(file);
        } catch (IOException failure) {
            throw unwritten(file, failure);
        } catch (UncheckedIOException failure) {
            throw unwritten(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static BadInputException unwritten(Path file, IOException failure) {
        return new BadInputException(Place.of(file), "cannot write it: " + FileBytes.reason(failure));
    }
}
