package dev.tactus.scenarios.cli;

import dev.tactus.ecs.internal.io.AtomicFile;
import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;

/** A file that a command may write. It comes from {@link CommandOutputs}. */
public final class OutputFile {
    private final Path file;

    /**
     * Any way of writing the file.
     *
     * @param <E> what else it may throw
     */
    interface Writing<E extends Exception> {
        void to(Path file) throws IOException, E;
    }

    OutputFile(Path file) {
        this.file = file;
        AtomicFile.temporaryOf(file).toFile().deleteOnExit(); // For Ctrl-C.
    }

    public void writeText(String text) {
        write(path -> AtomicFile.write(path, out -> out.write(text.getBytes(StandardCharsets.UTF_8))));
    }

    <E extends Exception> void write(Writing<E> writing) throws E {
        try {
            writing.to(file);
        } catch (IOException failure) {
            throw unwritten(file, failure);
        } catch (UncheckedIOException failure) {
            throw unwritten(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    static BadInputException unwritten(Path file, IOException failure) {
        return new BadInputException(Place.of(file), "cannot write it: " + FileBytes.reason(failure));
    }
}
