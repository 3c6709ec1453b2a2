package dev.tactus.ecs.internal.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;

/** Writes a file whole or not at all: into a {@link TemporaryFile} first, which then takes the file's name. */
public final class AtomicFile {
    /** Writes the file's bytes. It need not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) throws IOException {
        if (isStream(file)) {
            append(file, content);
        } else if (Files.exists(file)) {
            replace(file.toRealPath(), content); // The real path keeps a symbolic link a link.
        } else {
            replace(file, content);
        }
    }

    /** A pipe or device must not be replaced by a file, nor may the file that standard output was sent to. */
    public static boolean isStream(Path file) {
        return (Files.exists(file) && !Files.isRegularFile(file))
                || file.toAbsolutePath()
                        .normalize()
                        .toString()
                        .matches("/dev/(stdout|stderr|fd/\\d+)|/proc/\\w+/fd/\\d+");
    }

    /** The neighbour that this thread writes first. */
    public static Path temporaryOf(Path file) {
        return TemporaryFile.pathFor(file);
    }

    private static void replace(Path file, Content content) throws IOException {
        TemporaryFile.sweep(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        try (TemporaryFile temporary = TemporaryFile.open(file)) {
            PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (old != null && Files.exists(file)) {
                Files.setPosixFilePermissions(
                        temporary.path, old.readAttributes().permissions());
            }
            temporary.write(content);
            Files.move(temporary.path, file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static void append(Path stream, Content content) throws IOException {
        try (OutputStream out =
                new BufferedOutputStream(Files.newOutputStream(stream, StandardOpenOption.APPEND), 1 << 16)) {
            content.writeTo(out);
        }
    }
}
