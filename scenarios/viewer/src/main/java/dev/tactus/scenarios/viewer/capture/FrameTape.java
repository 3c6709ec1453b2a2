package dev.tactus.scenarios.viewer.capture;

/**
 * Records as 32-bit words, which a page reads as typed arrays. A record's first word is its {@link Opcode}, with the number of
 * further words in the upper 24 bits. A tape never grows by itself: it keeps the records that fit, and tells that it is cut.
 */
final class FrameTape {
    private int[] words;
    private int size;
    private int header;
    private boolean cut;

    public FrameTape(int capacity) {
        words = new int[capacity];
    }

    static boolean is(int header, Opcode op) {
        return (header & 0xFF) == op.ordinal();
    }

    /** The words of a record, with its first. */
    static int lengthOf(int header) {
        return 1 + (header >>> 8);
    }

    public int size() {
        return size;
    }

    public int[] words() {
        return words;
    }

    public boolean isCut() {
        return cut;
    }

    void clear() {
        size = 0;
        cut = false;
    }

    /** If it is cut and may grow, this empties it and makes it larger. */
    public boolean grow(int mostWords) {
        if (!cut || words.length >= mostWords) return false;
        words = new int[(int) Math.min(mostWords, 4L * words.length)];
        clear();
        return true;
    }

    FrameTape record(Opcode op) {
        if (cut) return this;
        header = size;
        if (size < words.length) words[size++] = op.ordinal();
        else cut = true;
        return this;
    }

    /** Adds words to the record, and returns where they start, or -1 if they do not fit. */
    int claim(int count) {
        if (!cut && count > words.length - size) {
            cut = true;
            size = header;
        }
        if (cut) return -1;
        words[header] += count << 8;
        size += count;
        return size - count;
    }

    FrameTape whole(int value) {
        int at = claim(1);
        if (at >= 0) words[at] = value;
        return this;
    }

    FrameTape single(float value) {
        return whole(Float.floatToRawIntBits(value));
    }

    /** The low half first, which for an entity is its index. */
    FrameTape wide(long value) {
        return whole((int) value).whole((int) (value >>> 32));
    }

    FrameTape number(double value) {
        return wide(Double.doubleToRawLongBits(value));
    }
}
