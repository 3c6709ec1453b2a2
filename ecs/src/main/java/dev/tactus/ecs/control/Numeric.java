package dev.tactus.ecs.control;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.internal.store.RecordCodec;
import dev.tactus.ecs.tick.WorldView;

/** Any field's value as one number: a truth is 0 or 1, a constant its ordinal, and a symbol its id. */
final class Numeric {
    private Numeric() {}

    static double of(Object value) {
        return value instanceof Number number ? number.doubleValue() : (double) RecordCodec.bits(value);
    }

    static double read(WorldView world, long entity, Field<?> field) {
        if (field instanceof FloatField floats) return world.get(entity, floats);
        if (field instanceof IntField ints) return world.get(entity, ints);
        if (field instanceof LongField longs) return (double) world.get(entity, longs);
        if (field instanceof DoubleField doubles) return world.get(entity, doubles);
        return world.get(entity, (BooleanField) field) ? 1 : 0;
    }

    /** A float is compared as a float, or 0.1f would lie beyond a maximum of 0.1. */
    static boolean isWithin(Field<?> field, double value, double min, double max) {
        return field.kind() == FieldKind.FLOAT
                ? (float) value >= (float) min && (float) value <= (float) max
                : value >= min && value <= max;
    }
}
