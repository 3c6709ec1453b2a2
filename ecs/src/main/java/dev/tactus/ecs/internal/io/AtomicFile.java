package dev.tactus.ecs.internal.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** Writes a file whole or not at all: into a neighbour first, which then takes the file's name. */
public final class AtomicFile {
    /** Writes the file's bytes. It need not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) throws IOException {
        if (Files.isRegularFile(file)) {
            replace(file.toRealPath(), content); // The real path keeps a symbolic link a link.
        } else if (Files.exists(file)) {
            writeThrough(file, content); // A pipe or device must not be replaced by a file.
        } else {
            replace(file, content);
        }
    }

    /** The neighbour that this thread writes first. */
    public static Path draftOf(Path file) {
        int writer = Objects.hash(System.identityHashCode(Thread.currentThread()), file.getFileName());
        return file.resolveSibling(
                ".tactus-" + ProcessHandle.current().pid() + "-" + Integer.toHexString(writer) + ".tmp");
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = draftOf(file);
        try {
            writeThrough(draft, content);
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void writeThrough(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            content.writeTo(out);
        }
    }
}
