package dev.tactus.systems.math;

import java.util.stream.IntStream;

/**
 * Functions that give the same bits on every JVM and never allocate, which neither {@link Math} nor {@link StrictMath}
 * promises. They use only the four operations. Their error is under 1e-15, plus 1e-16 of the angle.
 */
public final class ExactMath {
    private static final double QUARTER_TURN = Math.PI / 2;

    /** Of the factorial of each degree less two to its own, since dividing is slow. */
    private static final double[] RATIOS =
            IntStream.range(0, 18).mapToDouble(n -> 1.0 / (n * (n - 1))).toArray();

    private ExactMath() {}

    public static double sin(double radians) {
        return sinAfter(radians, 0);
    }

    public static double cos(double radians) {
        return sinAfter(radians, 1);
    }

    private static double sinAfter(double radians, int quarterTurns) {
        double quarters = Math.rint(radians / QUARTER_TURN);
        double rest = radians - quarters * QUARTER_TURN;
        long quadrant = (long) quarters + quarterTurns;
        double value = (quadrant & 1) == 0 ? rest * series(rest * rest, 17) : series(rest * rest, 16);
        return (quadrant & 2) == 0 ? value : -value;
    }

    /** Taylor's series from its last term back: of the cosine for an even degree, and of sin x / x for an odd one. */
    private static double series(double square, int degree) {
        double sum = 1;
        for (int n = degree; n > 1; n -= 2) {
            sum = 1 - sum * (square * RATIOS[n]);
        }
        return sum;
    }
}
