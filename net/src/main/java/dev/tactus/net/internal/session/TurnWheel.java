package dev.tactus.net.internal.session;

/** Which slots to look at in each of the coming frames: a timing wheel of bit sets. A slot whose turn is further off comes up early, and is put back. */
final class TurnWheel {
    private static final int SPOKES = 32;

    private final int words;
    private final long[] bits;

    TurnWheel(int slots) {
        words = (slots + Long.SIZE - 1) / Long.SIZE;
        bits = new long[SPOKES * words];
    }

    void add(int slot, long frame) {
        bits[spoke(frame) + slot / Long.SIZE] |= 1L << slot;
    }

    /** Moves a frame's slots, which are all below {@code top}, into an array. Returns how many there are. */
    int take(long frame, int top, long[] into) {
        int count = 0;
        for (int first = 0, at = spoke(frame); first < top; first += Long.SIZE, at++) {
            for (long word = bits[at]; word != 0; word &= word - 1) {
                into[count++] = (long) first + Long.numberOfTrailingZeros(word);
            }
            bits[at] = 0;
        }
        return count;
    }

    long touch(long frame) {
        return bits[spoke(frame)];
    }

    private int spoke(long frame) {
        return (int) (frame & (SPOKES - 1)) * words;
    }
}
