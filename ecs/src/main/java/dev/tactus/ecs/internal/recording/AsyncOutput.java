package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.io.AtomicFile;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/**
 * Hands bytes from the world's thread to a thread that compresses and writes them. The world's thread never waits: it
 * appends another chunk, and reuses the chunks that have been written.
 */
final class AsyncOutput {
    private static final int CHUNK_BYTES = 1 << 16;

    /** A crash loses about this much of a run. */
    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    private final byte[] packed = new byte[CHUNK_BYTES];
    private final Thread thread = new Thread(this::serve, "tactus-recording");
    private final Path file;

    /** A pipe is opened only once, since its reader ends when it is closed. */
    private final boolean isStream;

    /** A stack. Only the world's thread takes from it, so its top cannot go and come back meanwhile. */
    private final AtomicReference<@Nullable Chunk> spare = new AtomicReference<>();

    private Chunk filling = new Chunk();
    private Chunk draining = filling;
    private int drained;
    private long put;
    private volatile long taken;
    private volatile boolean finished;
    private volatile @Nullable IOException failure;

    private static final class Chunk {
        final byte[] bytes = new byte[CHUNK_BYTES];
        volatile int size;
        volatile @Nullable Chunk next;
    }

    AsyncOutput(Path file) {
        this.file = file;
        isStream = AtomicFile.isStream(file);
        for (int i = 0; i < 4; i++) {
            giveBack(new Chunk());
        }
    }

    /** Replaces the file with the header and all that was put so far, in one step, and starts the thread. */
    void start() throws IOException {
        if (!isStream) {
            AtomicFile.write(file, this::begin);
        }
        thread.setDaemon(true);
        thread.start();
    }

    void put(byte[] bytes, int count) {
        for (int done = 0; done < count; ) {
            if (filling.size == CHUNK_BYTES) {
                linkChunk();
            }
            int size = filling.size;
            int part = Math.min(count - done, CHUNK_BYTES - size);
            System.arraycopy(bytes, done, filling.bytes, size, part);
            filling.size = size + part;
            done += part;
        }
        put += count;
    }

    /** The bytes that wait for the disk. */
    long backlog() {
        return put - taken;
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Waits until all is on the disk. */
    void finish() throws IOException {
        finished = true;
        LockSupport.unpark(thread);
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException later) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        IOException failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    private void linkChunk() {
        Chunk fresh = spare.get();
        while (fresh != null && !spare.compareAndSet(fresh, fresh.next)) {
            fresh = spare.get();
        }
        if (fresh == null) {
            fresh = new Chunk();
        }
        fresh.size = 0;
        fresh.next = null;
        filling.next = fresh;
        filling = fresh;
        LockSupport.unpark(thread);
    }

    private void giveBack(Chunk chunk) {
        do {
            chunk.next = spare.get();
        } while (!spare.compareAndSet(chunk.next, chunk));
    }

    private void begin(OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(Long.BYTES + Integer.BYTES)
                .putLong(RecordingFrame.MAGIC)
                .putInt(RecordingFrame.VERSION)
                .array());
        drain(out);
    }

    private void serve() {
        try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            if (isStream) {
                begin(out);
            }
            while (!finished) {
                drain(out);
                LockSupport.parkNanos(this, REST_NANOS);
            }
            drain(out);
            deflater.finish();
            while (!deflater.finished()) {
                out.write(packed, 0, deflater.deflate(packed));
            }
            if (!isStream) {
                out.getFD().sync();
            }
        } catch (IOException unwritten) {
            failure = unwritten;
        } finally {
            deflater.end();
        }
    }

    /** The link is read before the size, so a chunk is left only when all of it is written. */
    private void drain(OutputStream out) throws IOException {
        while (true) {
            Chunk next = draining.next;
            int size = draining.size;
            if (size > drained) {
                pack(size - drained, out);
            }
            drained = size;
            if (next == null) {
                return;
            }
            giveBack(draining);
            draining = next;
            drained = 0;
        }
    }

    /** Flushes the compressor too, so that a file that ends here can be read up to here. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread at a time writes it.
    private void pack(int count, OutputStream out) throws IOException {
        deflater.setInput(draining.bytes, drained, count);
        for (int length = packed.length; length == packed.length; out.write(packed, 0, length)) {
            length = deflater.deflate(packed, 0, packed.length, Deflater.SYNC_FLUSH);
        }
        taken += count;
    }
}
