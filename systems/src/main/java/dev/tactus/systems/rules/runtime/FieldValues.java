package dev.tactus.systems.rules.runtime;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Tick;

/** Moves values between a world's columns and doubles. */
final class FieldValues {
    private FieldValues() {}

    /** A reference gives its entity's index, or 0 if that is gone. */
    static void read(Object column, FieldKind kind, int from, int to, double[] into, int slot, Tick tick) {
        int shift = slot - from;
        if (column instanceof double[] doubles) {
            System.arraycopy(doubles, from, into, slot, to - from);
        } else if (column instanceof float[] floats) {
            for (int row = from; row < to; row++) into[row + shift] = floats[row];
        } else {
            for (int row = from; row < to; row++) into[row + shift] = at(column, kind, row, tick);
        }
    }

    static double at(Object column, FieldKind kind, int row, Tick tick) {
        if (column instanceof int[] ints) return ints[row];
        if (column instanceof boolean[] truths) return truths[row] ? 1 : 0;
        if (column instanceof long[] longs) {
            return kind != FieldKind.ENTITY
                    ? (double) longs[row]
                    : tick.isAlive(longs[row]) ? Entities.index(longs[row]) : 0;
        }
        return column instanceof float[] floats ? floats[row] : ((double[]) column)[row];
    }

    static void write(Object column, int from, int to, double[] values, int slot, Sheet sheet, FieldKind kind) {
        int shift = slot - from;
        if (column instanceof double[] doubles) {
            System.arraycopy(values, slot, doubles, from, to - from);
        } else if (column instanceof float[] floats) {
            for (int row = from; row < to; row++) floats[row] = (float) values[row + shift];
        } else if (column instanceof int[] ints) {
            for (int row = from; row < to; row++) ints[row] = (int) values[row + shift];
        } else if (column instanceof long[] longs) {
            for (int row = from; row < to; row++) longs[row] = kept(longs[row], values[row + shift], kind, sheet);
        } else {
            for (int row = from; row < to; row++) ((boolean[]) column)[row] = values[row + shift] != 0;
        }
    }

    static void set(Commands.Values values, Field<?> field, double value, long[] entities) {
        if (field instanceof DoubleField doubles) values.set(doubles, value);
        if (field instanceof FloatField floats) values.set(floats, (float) value);
        if (field instanceof IntField ints) values.set(ints, (int) value);
        if (field instanceof BooleanField truths) values.set(truths, value != 0);
        if (field instanceof LongField longs) values.set(longs, whole(value, field.kind(), entities));
    }

    /** What a double could not hold stays, unless the rule has set something else. */
    private static long kept(long old, double value, FieldKind kind, Sheet sheet) {
        boolean same = kind == FieldKind.ENTITY ? value == 0 && !sheet.holds(old) : value == (double) old;
        return same ? old : whole(value, kind, sheet.entities);
    }

    private static long whole(double value, FieldKind kind, long[] entities) {
        return kind == FieldKind.ENTITY ? entities[(int) value] : (long) value;
    }
}
