package dev.tactus.scenarios.definition.expr;

/** One step of a running result, over rows or over ticks. */
@FunctionalInterface
interface Fold {
    double next(double result, Context context);

    /** NaN stands for no value, on either side. */
    static double lesser(double a, double b) {
        return Double.isNaN(a) || b < a ? b : a;
    }

    static double greater(double a, double b) {
        return Double.isNaN(a) || b > a ? b : a;
    }
}
