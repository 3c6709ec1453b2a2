package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Commands;

/** Takes a field's value to the one {@code long} that stands for it on the wire, and back. A float with a precision is its number of steps. */
public final class Quantizer {
    /** Rounding takes the infinities to the ends of the range, and would take NaN to 0. */
    private static final long NOT_A_NUMBER = Long.MIN_VALUE + 1;

    private Quantizer() {}

    public static long ofFloat(float value, float precision) {
        return precision > 0 ? steps(value, precision) : Float.floatToIntBits(value);
    }

    public static float toFloat(long cell, float precision) {
        return precision > 0 ? (float) ofSteps(cell, precision) : Float.intBitsToFloat((int) cell);
    }

    public static double toDouble(long cell, float precision) {
        return precision > 0 ? ofSteps(cell, precision) : Double.longBitsToDouble(cell);
    }

    public static long ofColumn(Object column, int row, float precision) {
        if (column instanceof float[] floats) {
            return ofFloat(floats[row], precision);
        }
        if (column instanceof int[] ints) {
            return ints[row];
        }
        if (column instanceof long[] longs) {
            return longs[row];
        }
        if (column instanceof double[] doubles) {
            return precision > 0 ? steps(doubles[row], precision) : Double.doubleToLongBits(doubles[row]);
        }
        return ((boolean[]) column)[row] ? 1 : 0;
    }

    /** Of a value as a record has it, exactly. */
    public static long ofValue(Object value) {
        if (value instanceof Float number) {
            return ofFloat(number, 0);
        }
        if (value instanceof Double number) {
            return Double.doubleToLongBits(number);
        }
        if (value instanceof Number number) {
            return number.longValue();
        }
        if (value instanceof Symbol symbol) {
            return symbol.id();
        }
        if (value instanceof Character character) {
            return character;
        }
        Constant constant = Constant.of(value);
        return constant != null ? constant.ordinal() : value.equals(true) ? 1 : 0;
    }

    public static Object toValue(Field<?> field, long cell, float precision, WireSchema schema) {
        return switch (field.kind()) {
            case BOOLEAN -> cell != 0;
            case BYTE -> (byte) cell;
            case SHORT -> (short) cell;
            case CHAR -> (char) cell;
            case INT -> (int) cell;
            case LONG, ENTITY -> cell;
            case FLOAT -> toFloat(cell, precision);
            case DOUBLE -> toDouble(cell, precision);
            case ENUM -> field.constantValue((int) cell);
            case SYMBOL -> schema.names.symbolOf((int) cell);
        };
    }

    /** Gives an input a value that crossed the wire exactly. */
    public static void set(Commands.Values values, Field<?> field, long cell) {
        if (field instanceof FloatField floats) {
            values.set(floats, toFloat(cell, 0));
        } else if (field instanceof IntField ints) {
            values.set(ints, (int) cell);
        } else if (field instanceof LongField longs) {
            values.set(longs, cell);
        } else if (field instanceof DoubleField doubles) {
            values.set(doubles, toDouble(cell, 0));
        } else {
            values.set((BooleanField) field, cell != 0);
        }
    }

    private static long steps(double value, float precision) {
        return Double.isNaN(value) ? NOT_A_NUMBER : Math.round(value / precision);
    }

    private static double ofSteps(long steps, float precision) {
        if (steps > NOT_A_NUMBER && steps < Long.MAX_VALUE) {
            return steps * (double) precision;
        }
        return steps == NOT_A_NUMBER ? Double.NaN : steps * Double.POSITIVE_INFINITY;
    }
}
