package dev.tactus.systems.internal.path;

/** What moves between neighbouring nodes cost, in whole numbers so that sums are exact: a length times a weight. */
final class Moves {
    /** The lengths. 1393 / 985 is √2 to within 4e-7. */
    static final int STRAIGHT = 985;

    static final int DIAGONAL = 1393;

    /** A weight is the sum of the two nodes' costs. */
    static final int PLAIN_WEIGHT = 2 * NavGrid.PLAIN;

    /** A straight move on plain ground, which is the cheapest. */
    static final int PLAIN_CELL = STRAIGHT * PLAIN_WEIGHT;

    private Moves() {}
}
