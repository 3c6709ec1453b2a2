package dev.tactus.systems.path;

import dev.tactus.components.map.GridMap;

/**
 * A grid's rows, or its columns, as bits with a blocked border. Beside the open cells it keeps, for each direction, the
 * cells at which a straight jump must stop, so that a jump reads one word for 64 cells.
 */
final class Lines {
    /** The bits from a cell to the same place in the next line. */
    final int stride;

    private final long[] open;
    private final long[] stopsForward;
    private final long[] stopsBackward;

    /** {@code walls} takes the position along a line, and then the line. */
    Lines(int length, int lines, GridMap.Walls walls) {
        stride = (length + 2 + 63) & ~63;
        open = new long[(lines + 2) * (stride >>> 6)];
        for (int line = 0; line < lines; line++) {
            for (int along = 0, bit = bit(0, line); along < length; along++, bit++) {
                if (!walls.isBlocked(along, line)) open[bit >>> 6] |= 1L << bit;
            }
        }
        stopsForward = new long[open.length];
        stopsBackward = new long[open.length];
        for (int word = 0; word < open.length; word++) markStops(word);
    }

    /** A jump stops at a wall, and where a side opens up: only there can a shortest path need to turn. */
    private void markStops(int word) {
        long forward = ~open[word];
        long backward = ~open[word];
        for (int side = -1; side <= 1; side += 2) {
            int beside = word + side * (stride >>> 6);
            long cells = wordAt(beside);
            forward |= cells & ~((cells << 1) | (wordAt(beside - 1) >>> 63));
            backward |= cells & ~((cells >>> 1) | (wordAt(beside + 1) << 63));
        }
        stopsForward[word] = forward;
        stopsBackward[word] = backward;
    }

    private long wordAt(int word) {
        return word >= 0 && word < open.length ? open[word] : 0;
    }

    int bit(int along, int line) {
        return (line + 1) * stride + along + 1;
    }

    boolean isOpen(int bit) {
        return (open[bit >>> 6] & (1L << bit)) != 0;
    }

    /** How many cells lie between this one and the next stop in a direction (1 or -1), the stop included. */
    int jump(int bit, int direction) {
        return direction > 0 ? nextSet(stopsForward, bit + 1) - bit : bit - previousSet(stopsBackward, bit - 1);
    }

    /** The first blocked cell from this one on. The border makes sure that there is one. */
    int nextBlocked(int bit) {
        int word = bit >>> 6;
        long walls = ~open[word] & (-1L << bit);
        while (walls == 0) walls = ~open[++word];
        return (word << 6) + Long.numberOfTrailingZeros(walls);
    }

    /** How many open cells lie diagonally off a wall's corner. Only those can be jump points, along rows or columns. */
    int turningCells() {
        int count = 0;
        for (int word = 0; word < open.length; word++) {
            count += Long.bitCount(open[word] & (stopsForward[word] | stopsBackward[word]));
        }
        return count;
    }

    private static int nextSet(long[] bits, int from) {
        int word = from >>> 6;
        long found = bits[word] & (-1L << from);
        while (found == 0) found = bits[++word];
        return (word << 6) + Long.numberOfTrailingZeros(found);
    }

    private static int previousSet(long[] bits, int from) {
        int word = from >>> 6;
        long found = bits[word] & (-1L >>> ~from);
        while (found == 0) found = bits[--word];
        return (word << 6) + 63 - Long.numberOfLeadingZeros(found);
    }
}
