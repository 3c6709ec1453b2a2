package dev.tactus.perf.internal.work;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** A scenario that is made of text, and is a file only while it is read. */
public final class TemporaryScenario {
    private TemporaryScenario() {}

    public static <T> T read(String yaml, Function<Path, T> loader) {
        try {
            Path file = Files.createTempFile("tactus-bench", ".yaml");
            try {
                return loader.apply(Files.writeString(file, yaml));
            } finally {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
