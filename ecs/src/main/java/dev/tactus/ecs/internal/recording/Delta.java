package dev.tactus.ecs.internal.recording;

import dev.tactus.ecs.internal.hash.Mix;
import it.unimi.dsi.fastutil.io.FastByteArrayOutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/**
 * Describes new bytes as stretches of old ones and literals. A host's change to a world is stored so: then it does not
 * matter by which of the many ways the host made it.
 */
final class Delta {
    /** The shortest stretch that is worth a copy. */
    private static final int BLOCK = 32;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** By hash: where a block of the old bytes starts, plus 1. It is filled only when values have shifted. */
    private int[] blocks = {};

    private boolean indexed;

    /** Replaces the content of {@code out}. Each step is a count of literal bytes, those bytes, and the start and length of a stretch to copy. */
    void encode(FastByteArrayOutputStream old, FastByteArrayOutputStream now, FastByteArrayOutputStream out) {
        out.reset();
        indexed = false;
        int literal = 0;
        int shift = 0;
        for (int at = 0; at < now.length; ) {
            int from = at + shift;
            int length = common(old, from, now, at);
            if (length < BLOCK && at - literal >= BLOCK) {
                from = find(old, now, at);
                length = common(old, from, now, at);
            }
            if (length < BLOCK) {
                at++;
                continue;
            }
            writeStep(now.array, literal, at, from, length, out);
            shift = from - at;
            at += length;
            literal = at;
        }
        writeStep(now.array, literal, now.length, 0, 0, out);
    }

    private static void writeStep(
            byte[] now, int literalStart, int literalEnd, int copyFrom, int copyLength, FastByteArrayOutputStream out) {
        out.writeInt(literalEnd - literalStart);
        out.write(now, literalStart, literalEnd - literalStart);
        out.writeInt(copyFrom);
        out.writeInt(copyLength);
    }

    static FastByteArrayOutputStream apply(FastByteArrayOutputStream old, ByteBuffer delta) {
        FastByteArrayOutputStream now = new FastByteArrayOutputStream();
        while (delta.hasRemaining()) {
            now.write(RecordingFrame.readBlock(delta));
            int from = delta.getInt();
            int length = delta.getInt();
            Objects.checkFromIndexSize(from, length, old.length);
            now.write(old.array, from, length);
        }
        return now;
    }

    private static int common(FastByteArrayOutputStream old, int from, FastByteArrayOutputStream now, int at) {
        if (from < 0 || from >= old.length || old.array[from] != now.array[at]) return 0;
        int length = Math.min(old.length - from, now.length - at);
        int mismatch = Arrays.mismatch(old.array, from, from + length, now.array, at, at + length);
        return mismatch < 0 ? length : mismatch;
    }

    /** Where the old bytes may have the block that starts here, or -1. */
    private int find(FastByteArrayOutputStream old, FastByteArrayOutputStream now, int at) {
        if (at + BLOCK > now.length) return -1;
        if (!indexed) index(old);
        return blocks[bucket(now.array, at)] - 1;
    }

    private void index(FastByteArrayOutputStream old) {
        int buckets = Integer.highestOneBit(old.length / BLOCK + 1) * 4;
        if (buckets > blocks.length) blocks = new int[buckets];
        else Arrays.fill(blocks, 0);
        // Backwards, so that the first of equal blocks stays, from which the longest stretch can be copied.
        for (int at = (old.length / BLOCK - 1) * BLOCK; at >= 0; at -= BLOCK) blocks[bucket(old.array, at)] = at + 1;
        indexed = true;
    }

    private int bucket(byte[] bytes, int at) {
        long hash = 0;
        for (int i = at; i < at + BLOCK; i += Long.BYTES) hash = Mix.derive(hash, (long) LONGS.get(bytes, i));
        return (int) hash & (blocks.length - 1);
    }
}
