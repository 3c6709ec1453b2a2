package dev.tactus.net.internal.wire;

import java.nio.charset.StandardCharsets;

/** Reads what a {@link BitWriter} wrote. Going past the end throws {@link ProtocolException}. */
public final class BitReader {
    private byte[] bytes = {};
    private int position;
    private int end;

    public BitReader of(byte[] message, int length) {
        bytes = message;
        position = 0;
        end = length * Byte.SIZE;
        return this;
    }

    /** In bits. */
    public int remaining() {
        return end - position;
    }

    public boolean flag() {
        return read(1) != 0;
    }

    public long read(int count) {
        if (count > end - position) {
            throw new ProtocolException("a message is cut short");
        }
        long value = 0;
        for (int done = 0; done < count; ) {
            int taken = Math.min(count - done, Byte.SIZE - (position & 7));
            value |= (long) ((bytes[position >> 3] & 0xFF) >> (position & 7) & ((1 << taken) - 1)) << done;
            done += taken;
            position += taken;
        }
        return value;
    }

    /** As a number of either sign. */
    public long readSigned(int count) {
        return read(count) << -count >> -count;
    }

    public long unsigned() {
        int length = (int) read(BitWriter.LENGTH_BITS);
        return length == 63 ? read(Long.SIZE) : length == 0 ? 0 : 1L << (length - 1) | read(length - 1);
    }

    public long signed() {
        long folded = unsigned();
        return folded >>> 1 ^ -(folded & 1);
    }

    /** A number from 0 up to, but without, a bound. */
    public int below(int bound, String what) {
        long value = unsigned();
        if (value < 0 || value >= bound) {
            throw new ProtocolException(what + " is out of range");
        }
        return (int) value;
    }

    /** Of things that each take a byte or more. */
    public int count() {
        return below((end - position) / Byte.SIZE + 1, "a length");
    }

    public String text() {
        byte[] encoded = new byte[count()];
        for (int i = 0; i < encoded.length; i++) {
            encoded[i] = (byte) read(Byte.SIZE);
        }
        return new String(encoded, StandardCharsets.UTF_8);
    }

    public void requireEnd() {
        if (end - position >= Byte.SIZE) {
            throw new ProtocolException("a message is too long");
        }
    }
}
