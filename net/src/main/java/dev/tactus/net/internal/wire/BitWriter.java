package dev.tactus.net.internal.wire;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Packs numbers into bytes, lowest bit first. It grows beyond its capacity, which allocates. */
public final class BitWriter {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The bits in which a number of any size gives its length. The greatest length stands for 64. */
    static final int LENGTH_BITS = 6;

    /** The places of the late symbols that were written here. Their names must go ahead. */
    public final IntArrayList lateSymbols = new IntArrayList(16);

    private byte[] bytes;
    private int position;

    public BitWriter(int capacity) {
        bytes = new byte[capacity + 2 * Long.BYTES];
    }

    public void reserve(int capacity) {
        bytes = ByteArrays.ensureCapacity(bytes, capacity);
    }

    /** In bits. */
    public int position() {
        return position;
    }

    /** Takes back all from a position on. */
    public BitWriter rewind(int to) {
        position = to;
        return this;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** In bytes. */
    public int length() {
        return (position + 7) >> 3;
    }

    public void flag(boolean value) {
        write(value ? 1 : 0, 1);
    }

    /** The lowest {@code count} bits of a value, 0 to 64. */
    public void write(long value, int count) {
        if (count > Integer.SIZE) {
            write(value, Integer.SIZE);
            write(value >>> Integer.SIZE, count - Integer.SIZE);
            return;
        }
        if ((position >> 3) + Long.BYTES > bytes.length) bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        int used = position & 7;
        WORDS.set(
                bytes,
                position >> 3,
                (bytes[position >> 3] & ((1L << used) - 1)) | (value & ((1L << count) - 1)) << used);
        position += count;
    }

    /** Its length, and then its bits but for the highest, which is always set. */
    public void unsigned(long value) {
        int length = Long.SIZE - Long.numberOfLeadingZeros(value);
        write(Math.min(length, 63), LENGTH_BITS);
        write(value, length >= 63 ? Long.SIZE : Math.max(0, length - 1));
    }

    public void signed(long value) {
        unsigned(value << 1 ^ value >> 63);
    }

    public void text(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        unsigned(encoded.length);
        for (byte each : encoded) {
            write(each, Byte.SIZE);
        }
    }
}
