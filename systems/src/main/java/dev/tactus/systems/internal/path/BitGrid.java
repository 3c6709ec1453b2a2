package dev.tactus.systems.internal.path;

import dev.tactus.components.map.GridMap;
import java.util.Objects;

/**
 * Which cells are open, a bit for each, with a blocked border. It is read and changed in tiles of 64 × 64 cells, whose
 * rows are one word each.
 */
public final class BitGrid {
    /** The side of a tile. */
    public static final int TILE = 64;

    /** The bits from a cell to the one below it. Each row starts with a blocked word, which also ends the row above. */
    final int stride;

    final long[] words;
    private final int width;
    private final int height;

    /** All cells start blocked. */
    public BitGrid(int width, int height) {
        this.width = width;
        this.height = height;
        stride = (tilesAcross() + 1) * TILE;
        words = new long[(height + 2) * (stride / TILE) + 1];
    }

    public static BitGrid of(GridMap map) {
        BitGrid grid = new BitGrid(map.width(), map.height());
        for (int row = 0; row < map.height(); row++) {
            for (int tile = 0; tile < grid.tilesAcross(); tile++) {
                grid.words[grid.wordIndex(tile, row)] = map.openCells(tile * TILE, row);
            }
        }
        return grid;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int tilesAcross() {
        return (width + TILE - 1) / TILE;
    }

    public int tilesDown() {
        return (height + TILE - 1) / TILE;
    }

    public boolean isOpen(int column, int row) {
        return column >= 0 && row >= 0 && column < width && row < height && isOpen(bit(column, row));
    }

    public void set(int column, int row, boolean open) {
        int bit = bit(Objects.checkIndex(column, width), Objects.checkIndex(row, height));
        words[bit >>> 6] = open ? words[bit >>> 6] | (1L << bit) : words[bit >>> 6] & ~(1L << bit);
    }

    /** One row of a tile, with the first column in the lowest bit. The tile may lie just outside the grid. */
    public long word(int tileX, int row) {
        return row < 0 || row >= height ? 0 : words[wordIndex(tileX, row)];
    }

    /** Replaces a tile, as far as it lies in the grid. Returns whether that changed anything. */
    public boolean putTile(int tileX, int tileZ, long[] rows) {
        long inside = width - tileX * TILE >= TILE ? -1L : (1L << width) - 1;
        long changes = 0;
        for (int row = tileZ * TILE, i = 0; i < TILE && row < height; row++, i++) {
            changes |= words[wordIndex(tileX, row)] ^ (rows[i] & inside);
            words[wordIndex(tileX, row)] = rows[i] & inside;
        }
        return changes != 0;
    }

    int bit(int column, int row) {
        return (row + 1) * stride + TILE + column;
    }

    int wordIndex(int tileX, int row) {
        return (row + 1) * (stride >>> 6) + 1 + tileX;
    }

    boolean isOpen(int bit) {
        return (words[bit >>> 6] & (1L << bit)) != 0;
    }

    /** Whether a box of cells, which may end on the border, is open and lies in one word of each of three rows. It takes no loop. */
    boolean isSmallAndOpen(int left, int top, int right, int bottom) {
        if (bottom - top > 2 || (left ^ right) >= TILE) return false;
        long open = words[wordIndex(left >> 6, top)]
                & words[wordIndex(left >> 6, (top + bottom) >>> 1)]
                & words[wordIndex(left >> 6, bottom)];
        return (~open & (-1L << left) & (-1L >>> ~right)) == 0;
    }

    /** The first blocked column from this one on, or else one beyond {@code last}. */
    int nextBlocked(int column, int last, int row) {
        int origin = bit(0, row);
        int word = (origin + column) >>> 6;
        long walls = ~words[word] & (-1L << column);
        while (walls == 0 && (word + 1) << 6 <= origin + last) {
            walls = ~words[++word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(walls) - origin;
    }
}
