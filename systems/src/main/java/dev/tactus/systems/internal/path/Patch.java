package dev.tactus.systems.internal.path;

import org.jspecify.annotations.Nullable;

/** The connected parts of one tile, by its runs of open cells. A diagonal move needs both side cells, so parts join only along edges. */
final class Patch {
    private static final int TILE = BitGrid.TILE;

    /** Room for an edit to cut each row twice more. */
    private static final int SPARE_RUNS = 2 * TILE;

    final int left;
    final int top;
    int parts;

    /** The number of this tile's first part among those of all tiles. */
    int firstPart;

    /** Pairs of an own part and one of the tile to the east, and from {@link #eastLinks} on, to the south. */
    final char[] links = new char[2 * TILE];

    int eastLinks;
    int allLinks;

    private final BitGrid cells;
    private final char[] firstRun = new char[TILE + 1];
    private char[] partOfRun = {};
    private char[] sizes = {};

    Patch(BitGrid cells, int tileX, int tileZ) {
        this.cells = cells;
        left = tileX * TILE;
        top = tileZ * TILE;
    }

    static long startsOf(long word) {
        return word & ~(word << 1);
    }

    /** The lowest run of a word, alone. */
    static long firstRunOf(long word) {
        return word & ~(word + Long.lowestOneBit(word));
    }

    long word(int row) {
        return cells.word(left / TILE, top + row);
    }

    int size(int part) {
        return sizes[part];
    }

    int capacity() {
        return partOfRun.length;
    }

    /** Of an open cell, counted within the tile. */
    int partAt(int column, int row) {
        return partOfRun[runAt(column, row)];
    }

    /** A part's cell number {@code index}, counting row after row. */
    int cell(int part, int index) {
        int remaining = index;
        for (int row = 0, run = 0; ; row++) {
            for (long rest = word(row); rest != 0; rest &= ~firstRunOf(rest)) {
                if (partOfRun[run++] != part) {
                    continue;
                }
                if (remaining < Long.bitCount(firstRunOf(rest))) {
                    return Cell.of(left + Long.numberOfTrailingZeros(rest) + remaining, top + row);
                }
                remaining -= Long.bitCount(firstRunOf(rest));
            }
        }
    }

    void label() {
        for (int row = 0; row < TILE; row++) {
            firstRun[row + 1] = (char) (firstRun[row] + Long.bitCount(startsOf(word(row))));
        }
        int runs = firstRun[TILE];
        if (runs > partOfRun.length || partOfRun.length == 0) {
            partOfRun = new char[runs + runs / 4 + SPARE_RUNS];
            sizes = new char[partOfRun.length];
        }
        joinRuns(runs);
        parts = 0;
        for (int row = 0, run = 0; row < TILE; row++) {
            for (long rest = word(row); rest != 0; rest &= ~firstRunOf(rest), run++) {
                if (partOfRun[run] == run) {
                    sizes[parts] = 0;
                }
                partOfRun[run] = partOfRun[run] == run ? (char) parts++ : partOfRun[partOfRun[run]];
                sizes[partOfRun[run]] += (char) Long.bitCount(firstRunOf(rest));
            }
        }
    }

    /** Each stretch of a shared edge that is open on both sides is one link. */
    void link(@Nullable Patch east, @Nullable Patch south) {
        allLinks = 0;
        if (east != null) {
            long open = 0;
            for (int row = 0; row < TILE; row++) {
                open |= ((word(row) >>> 63) & east.word(row)) << row;
            }
            for (long starts = startsOf(open); starts != 0; starts &= starts - 1) {
                addLink(
                        partAt(TILE - 1, Long.numberOfTrailingZeros(starts)),
                        east.partAt(0, Long.numberOfTrailingZeros(starts)));
            }
        }
        eastLinks = allLinks;
        if (south == null) {
            return;
        }
        for (long starts = startsOf(word(TILE - 1) & south.word(0)); starts != 0; starts &= starts - 1) {
            addLink(
                    partAt(Long.numberOfTrailingZeros(starts), TILE - 1),
                    south.partAt(Long.numberOfTrailingZeros(starts), 0));
        }
    }

    private void addLink(int own, int other) {
        links[allLinks++] = (char) own;
        links[allLinks++] = (char) other;
    }

    /** Union-find, in which a run's parent is an earlier run or itself. */
    private void joinRuns(int runs) {
        for (int run = 0; run < runs; run++) {
            partOfRun[run] = (char) run;
        }
        for (int row = 1; row < TILE; row++) {
            for (long starts = startsOf(word(row) & word(row - 1)); starts != 0; starts &= starts - 1) {
                int one = root(runAt(Long.numberOfTrailingZeros(starts), row));
                int two = root(runAt(Long.numberOfTrailingZeros(starts), row - 1));
                partOfRun[Math.max(one, two)] = (char) Math.min(one, two);
            }
        }
    }

    private int root(int run) {
        int at = run;
        while (partOfRun[at] != at) {
            at = partOfRun[at] = partOfRun[partOfRun[at]];
        }
        return at;
    }

    private int runAt(int column, int row) {
        return firstRun[row] + Long.bitCount(startsOf(word(row)) << (TILE - 1 - column)) - 1;
    }
}
