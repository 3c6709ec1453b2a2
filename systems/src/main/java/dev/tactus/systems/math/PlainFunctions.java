package dev.tactus.systems.math;

import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** The functions of numbers that every expression can use. Each gives the same bits on every JVM. Compiled rules call the method of its name. */
public final class PlainFunctions {
    public static final Map<String, DoubleUnaryOperator> OF_ONE = Map.of(
            "abs",
            PlainFunctions::abs,
            "floor",
            PlainFunctions::floor,
            "sqrt",
            PlainFunctions::sqrt,
            "exp",
            PlainFunctions::exp,
            "log",
            PlainFunctions::log,
            "sin",
            PlainFunctions::sin,
            "cos",
            PlainFunctions::cos);
    public static final Map<String, DoubleBinaryOperator> OF_TWO = Map.of(
            "lesser", PlainFunctions::lesser, "greater", PlainFunctions::greater, "length", PlainFunctions::length);

    private PlainFunctions() {}

    public static Stream<String> names() {
        return Stream.concat(OF_ONE.keySet().stream(), OF_TWO.keySet().stream()).sorted();
    }

    public static double abs(double a) {
        return Math.abs(a);
    }

    public static double floor(double a) {
        return Math.floor(a);
    }

    public static double sqrt(double a) {
        return Math.sqrt(a);
    }

    public static double exp(double a) {
        return ExactMath.exp(a);
    }

    public static double log(double a) {
        return ExactMath.log(a);
    }

    public static double sin(double a) {
        return ExactMath.sin(a);
    }

    public static double cos(double a) {
        return ExactMath.cos(a);
    }

    public static double lesser(double a, double b) {
        return Math.min(a, b);
    }

    public static double greater(double a, double b) {
        return Math.max(a, b);
    }

    public static double length(double a, double b) {
        return Math.sqrt(a * a + b * b);
    }
}
