package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.snapshot.SnapshotImage;
import dev.tactus.ecs.internal.snapshot.SnapshotWriter;
import dev.tactus.ecs.internal.store.Growth;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A growing array of bytes, with big-endian numbers. It keeps its memory when it is cleared. */
final class Bytes extends OutputStream {
    private ByteBuffer buffer = ByteBuffer.allocate(256);

    byte[] array() {
        return buffer.array();
    }

    int size() {
        return buffer.position();
    }

    Bytes clear() {
        buffer.clear();
        return this;
    }

    Bytes putInt(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    Bytes putLong(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    /** With its length in front. */
    Bytes putBlock(byte[] block) {
        putInt(block.length).write(block, 0, block.length);
        return this;
    }

    /** Reads what {@link #putBlock} wrote. */
    static byte[] getBlock(ByteBuffer in) {
        int length = in.getInt();
        Objects.checkFromIndexSize(in.position(), length, in.limit());
        byte[] block = new byte[length];
        in.get(block);
        return block;
    }

    /** The snapshot file of an image, at the end of these bytes. */
    Bytes putImage(SnapshotImage image, SnapshotWriter writer) {
        try {
            writer.write(image, this);
            return this;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public void write(int value) {
        room(1).put((byte) value);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        room(count).put(bytes, from, count);
    }

    private ByteBuffer room(int more) {
        if (buffer.remaining() >= more) return buffer;
        int needed = Growth.fit("frame of a recording", (long) size() + more);
        buffer = ByteBuffer.allocate((int) Math.max(needed, Math.min(needed * 3L / 2, Integer.MAX_VALUE - 8)))
                .put(buffer.flip());
        return buffer;
    }
}
