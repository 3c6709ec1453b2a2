package dev.tactus.scenarios.viewer.capture;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** A compressed part of a replay page. In the file it is its kind and length as 32-bit numbers, its tick as a double, and its bytes. */
record CompressedBlock(CompressedBlock.Kind kind, long tick, ByteBuffer packed) {
    private static final int HEADER = 16;

    enum Kind {
        CATALOGUE,
        FRAME,
        DETAILS,
        LOG
    }

    static CompressedBlock ofText(Kind kind, String text) {
        return pack(kind, 0, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The first bytes of all words come first, and so on. Those planes are alike within, and so compress far better. */
    static CompressedBlock ofWords(Kind kind, long tick, int[] words, int count) {
        byte[] planes = new byte[Integer.BYTES * count];
        for (int plane = 0; plane < Integer.BYTES; plane++) {
            for (int i = 0; i < count; i++) planes[plane * count + i] = (byte) (words[i] >>> (Byte.SIZE * plane));
        }
        return pack(kind, tick, planes);
    }

    int size() {
        return HEADER + packed.limit();
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(HEADER)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(kind.ordinal())
                .putInt(packed.limit())
                .putDouble((double) tick)
                .array());
        Channels.newChannel(out).write(packed.duplicate());
    }

    private static CompressedBlock pack(Kind kind, long tick, byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(3);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, 1 << 14)) {
            out.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            deflater.end();
        }
        return new CompressedBlock(kind, tick, ByteBuffer.wrap(packed.toByteArray()));
    }
}
