package dev.tactus.ecs.internal.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;

/**
 * A hidden file beside the target, which is written first and then renamed. The writer locks it, and the system frees
 * that lock however the process ends, so an unlocked one was left by a killed process.
 */
final class TemporaryFile implements AutoCloseable {
    /** With the start time, since each process of a container can have the same number. */
    private static final String OWN = ".tactus-" + ProcessHandle.current().pid() + "-"
            + ProcessHandle.current()
                    .info()
                    .startInstant()
                    .map(Instant::toEpochMilli)
                    .orElse(0L) + "-";

    final Path path;
    private final FileChannel channel;

    private TemporaryFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Each thread has its own for each file. */
    static Path pathFor(Path file) {
        int writer = Objects.hash(System.identityHashCode(Thread.currentThread()), file.getFileName());
        return file.resolveSibling(OWN + Integer.toHexString(writer) + ".tmp");
    }

    static TemporaryFile open(Path file) throws IOException {
        Path path = pathFor(file);
        while (true) {
            FileChannel channel = FileChannel.open(
                    path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
            lock(channel);
            // Another process may have taken it for abandoned in the moment before the lock.
            if (Files.exists(path)) return new TemporaryFile(path, channel);
            channel.close();
        }
    }

    /** Deletes the abandoned temporary files of a folder, as far as it may. */
    static void sweep(Path folder) {
        try (DirectoryStream<Path> temporaries = Files.newDirectoryStream(folder, ".tactus-[0-9]*-*.tmp")) {
            for (Path temporary : temporaries) {
                // Closing any channel to a temporary file of this process would free its lock.
                if (!temporary.getFileName().toString().startsWith(OWN)) deleteIfAbandoned(temporary);
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder can allow writing and not listing.
        }
    }

    void write(AtomicFile.Content content) throws IOException {
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
            @Override
            public void close() throws IOException {
                flush(); // The lock must outlast the content.
            }
        };
        content.writeTo(out);
        out.flush();
        channel.force(true);
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        }
    }

    @SuppressWarnings("CheckReturnValue") // Closing the channel frees it.
    private static void lock(FileChannel channel) {
        try {
            channel.lock();
        } catch (IOException unsupported) {
            // On a file system without locks, nobody can sweep either.
        }
    }

    private static void deleteIfAbandoned(Path temporary) {
        if (!Files.isRegularFile(temporary)) return;
        try (FileChannel channel = FileChannel.open(temporary)) {
            if (channel.tryLock(0, Long.MAX_VALUE, true) != null) Files.delete(temporary);
        } catch (IOException | OverlappingFileLockException taken) {
            // It is another user's, or another thread is deleting it.
        }
    }
}
