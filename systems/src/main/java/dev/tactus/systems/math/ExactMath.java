package dev.tactus.systems.math;

import java.util.stream.IntStream;

/**
 * Functions that give the same bits on every JVM and never allocate, which neither {@link Math} nor {@link StrictMath}
 * promises. They use only the four operations. The error of a sine is under 1e-15, plus 1e-16 of the angle. That of the others is under 1e-15 of their value.
 */
public final class ExactMath {
    private static final double QUARTER_TURN = Math.PI / 2;

    /** Of the factorial of each degree less two to its own, since dividing is slow. */
    private static final double[] RATIOS =
            IntStream.range(0, 18).mapToDouble(n -> 1.0 / (n * (n - 1))).toArray();

    /** The logarithm of 2, as a part whose multiples are exact and the rest. */
    private static final double LOG_2_HIGH = 0x1.62e42feep-1;

    private static final double LOG_2_LOW = 0x1.a39ef35793c76p-33;

    private ExactMath() {}

    public static double exp(double x) {
        if (!(Math.abs(x) < 746)) return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        double doublings = Math.rint(x / LOG_2_HIGH);
        double rest = x - doublings * LOG_2_HIGH - doublings * LOG_2_LOW;
        double sum = 1;
        for (int degree = 14; degree > 0; degree--) sum = 1 + sum * rest / degree;
        return Math.scalb(sum, (int) doublings);
    }

    /** The natural one. */
    public static double log(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
        int doublings =
                x < 1 ? Math.getExponent(x * 0x1p60 * Math.sqrt(2)) - 60 : Math.getExponent(x / Math.sqrt(2)) + 1;
        double near = Math.scalb(x, -doublings);
        double ratio = (near - 1) / (near + 1);
        double sum = 0;
        for (int degree = 23; degree > 0; degree -= 2) sum = 1.0 / degree + sum * ratio * ratio;
        return doublings * LOG_2_HIGH + (2 * ratio * sum + doublings * LOG_2_LOW);
    }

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
