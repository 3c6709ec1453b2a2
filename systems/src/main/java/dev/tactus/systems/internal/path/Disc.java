package dev.tactus.systems.internal.path;

/** The cells that a body covers when it stands on a node, row by row. */
final class Disc {
    private final int reach;

    /** For each row from {@code -reach} on, the first and last column, both counted from the node's cell. */
    private final int[] first;

    private final int[] last;

    /** The body is {@code span} cells wide, and its middle is {@code offset} into the node's cell. */
    Disc(int span, double offset) {
        reach = span / 2;
        first = new int[2 * reach + 1];
        last = new int[first.length];
        for (int row = 0; row < first.length; row++) {
            first[row] = 1;
            for (int column = -reach; column <= reach; column++) {
                if (Sweeps.squaredGap(offset - column, offset - (row - reach)) >= span * span / 4.0) {
                    continue;
                }
                first[row] = Math.min(first[row], column);
                last[row] = column;
            }
        }
    }

    /** The nodes of one row of a tile on which the body covers only open cells. */
    long fits(BitGrid ground, int tileX, int nodeRow) {
        long fits = -1L;
        for (int i = 0; i < first.length && fits != 0; i++) {
            int row = nodeRow + i - reach;
            long before = ground.word(tileX - 1, row);
            long own = ground.word(tileX, row);
            long after = ground.word(tileX + 1, row);
            if ((before & own & after) == -1L) {
                continue;
            }
            for (int shift = first[i]; shift <= last[i]; shift++) {
                fits &= shift == 0
                        ? own
                        : shift > 0 ? (own >>> shift) | (after << -shift) : (own << -shift) | (before >>> shift);
            }
        }
        return fits;
    }
}
