package dev.tactus.systems.rules.runtime;

/** The comparisons and folds that rules call, by their names. A condition is 1 or 0. The JIT inlines them. */
@SuppressWarnings("UnusedMethod") // Compiled rules call them.
public final class Arithmetic {
    private Arithmetic() {}

    /** By bits, since the JIT would make a branch of {@code ==}. Adding 0 makes one of the two zeros. */
    static double equal(double a, double b) {
        long difference = Double.doubleToRawLongBits(a + 0.0) ^ Double.doubleToRawLongBits(b + 0.0);
        return Double.isNaN(b) ? 0 : (int) (~(difference | -difference) >>> 63);
    }

    static double unequal(double a, double b) {
        return 1 - equal(a, b);
    }

    static double isSomebody(int slot) {
        return -slot >>> 31;
    }

    static double less(double a, double b) {
        return a < b ? 1 : 0;
    }

    static double atMost(double a, double b) {
        return a <= b ? 1 : 0;
    }

    static double more(double a, double b) {
        return a > b ? 1 : 0;
    }

    static double atLeast(double a, double b) {
        return a >= b ? 1 : 0;
    }

    static double min(double least, double next) {
        return Double.isNaN(least) || next < least ? next : least;
    }

    static double max(double most, double next) {
        return Double.isNaN(most) || next > most ? next : most;
    }

    static double clamp(double value, double least, double most) {
        return value >= least ? Math.min(value, most) : least;
    }
}
