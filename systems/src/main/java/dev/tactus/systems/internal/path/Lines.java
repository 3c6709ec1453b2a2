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
    /** The stops of forward jumps, and then those of backward ones in reverse, so that all jumps scan upwards. */
    private final long[] stops;

    Lines(int length, int lines) {
        cells = new BitGrid(length, lines);
        rough = new BitGrid(length, lines);
        stride = cells.stride;
        open = cells.words;
        stops = new long[2 * open.length];
        Arrays.fill(stops, -1L);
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
        stops[word] = forward;
        stops[stops.length - 1 - word] = Long.reverse(backward);
    }

    int bit(int along, int line) {
        return (line + 1) * stride + BitGrid.TILE + along;
    }

    boolean isOpen(int bit) {
        return (open[bit >>> 6] & (1L << bit)) != 0;
    }

    /** 1 for an open cell and 0 for a blocked one, for arithmetic where a branch could not be predicted. */
    private int openness(int bit) {
        return (int) (open[bit >>> 6] >>> bit) & 1;
    }

    /** Where a wall beside a cell has just ended, for one who goes in a direction: 1 for the line before, and 2 for the line after. */
    int forcedSides(int bit, int direction) {
        int before = openness(bit - stride) & ~openness(bit - stride - direction);
        return before | ((openness(bit + stride) & ~openness(bit + stride - direction)) << 1);
    }

    /** A diagonal step cuts no corner. */
    boolean allowsDiagonal(int bit, int along, int across) {
        return (openness(bit + along) & openness(bit + across * stride) & openness(bit + across * stride + along)) != 0;
    }

    /** How many cells lie between this one and the next stop in a direction (1 or -1), the stop included. */
    int jump(int bit, int direction) {
        int backward = direction >> 31;
        int from = (bit ^ backward) + (backward & (stops.length << 6));
        return nextSet(stops, from + 1) - from;
    }

    /** How many open cells are rough or lie diagonally off a wall's corner. Only those can be jump points. */
    int turningCells() {
        int count = 0;
        for (int word = 0; word < open.length; word++) {
            count += Long.bitCount(open[word] & (stops[word] | Long.reverse(stops[stops.length - 1 - word])));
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
}
