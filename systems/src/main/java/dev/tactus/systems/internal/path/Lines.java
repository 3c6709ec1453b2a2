package dev.tactus.systems.internal.path;

import java.util.Arrays;

/**
 * A grid's rows, or its columns. Beside the open cells it keeps, for each direction, the cells at which a straight jump
 * must stop, so that a jump reads one word for 64 cells.
 */
final class Lines {
    final BitGrid cells;

    /** The bits from a cell to the same place in the next line. */
    final int stride;

    /** The cells beside a change of cost. Here, a set bit means rough and not open. */
    final BitGrid rough;

    private final long[] open;
    private final long[] stopsForward;
    private final long[] stopsBackward;

    Lines(int length, int lines) {
        cells = new BitGrid(length, lines);
        rough = new BitGrid(length, lines);
        stride = cells.stride;
        open = cells.words;
        stopsForward = new long[open.length];
        Arrays.fill(stopsForward, -1L);
        stopsBackward = stopsForward.clone();
    }

    /** After a tile has changed. Its neighbours' stops depend on its edge. */
    void markStopsAround(int tileAlong, int tileAcross) {
        int lastLine = Math.min(cells.height() - 1, (tileAcross + 1) * BitGrid.TILE);
        int lastTile = Math.min(cells.tilesAcross() - 1, tileAlong + 1);
        for (int line = Math.max(0, tileAcross * BitGrid.TILE - 1); line <= lastLine; line++) {
            for (int tile = Math.max(0, tileAlong - 1); tile <= lastTile; tile++) {
                markStops(cells.wordIndex(tile, line));
            }
        }
    }

    void markAllStops() {
        for (int line = 0; line < cells.height(); line++) {
            for (int tile = 0; tile < cells.tilesAcross(); tile++) {
                markStops(cells.wordIndex(tile, line));
            }
        }
    }

    /** A jump stops at a wall, where a side opens up, and where costs change: only there can a best path need to turn. */
    private void markStops(int word) {
        long forward = ~open[word] | rough.words[word];
        long backward = forward;
        for (int side = -1; side <= 1; side += 2) {
            int beside = word + side * (stride >>> 6);
            forward |= open[beside] & ~((open[beside] << 1) | (open[beside - 1] >>> 63));
            backward |= open[beside] & ~((open[beside] >>> 1) | (open[beside + 1] << 63));
        }
        stopsForward[word] = forward;
        stopsBackward[word] = backward;
    }

    int bit(int along, int line) {
        return (line + 1) * stride + BitGrid.TILE + along;
    }

    boolean isOpen(int bit) {
        return (open[bit >>> 6] & (1L << bit)) != 0;
    }

    /** How many cells lie between this one and the next stop in a direction (1 or -1), the stop included. */
    int jump(int bit, int direction) {
        return direction > 0 ? nextSet(stopsForward, bit + 1) - bit : bit - previousSet(stopsBackward, bit - 1);
    }

    /** How many open cells are rough or lie diagonally off a wall's corner. Only those can be jump points. */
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
        while (found == 0) {
            found = bits[++word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(found);
    }

    private static int previousSet(long[] bits, int from) {
        int word = from >>> 6;
        long found = bits[word] & (-1L >>> ~from);
        while (found == 0) {
            found = bits[--word];
        }
        return (word << 6) + 63 - Long.numberOfLeadingZeros(found);
    }
}
