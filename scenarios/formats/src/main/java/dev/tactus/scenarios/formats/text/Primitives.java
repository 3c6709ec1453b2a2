package dev.tactus.scenarios.formats.text;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Settings;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.lang.invoke.MethodHandles;

/** Lends its fields' parsers to values that belong to no record, so that all numbers are read by one rule. */
public record Primitives(long whole, double number, boolean truth) {
    private static final Settings<Primitives> TYPE =
            Settings.of(MethodHandles.lookup(), "primitives", Primitives.class);

    public static final Field<?> WHOLE = TYPE.longField("whole");
    public static final Field<?> NUMBER = TYPE.doubleField("number");
    public static final Field<?> TRUTH = TYPE.booleanField("truth");

    /** Reads the value called {@code what}, or throws with its place. */
    public static Object parse(Field<?> field, String text, Place place, String what) {
        try {
            return field.parse(text);
        } catch (IllegalArgumentException bad) {
            throw new BadInputException(place, what + ": " + bad.getMessage());
        }
    }

    public static long parseWhole(String text, long min, long max, Place place, String what) {
        long value = (Long) parse(WHOLE, text, place, what);
        if (value >= min && value <= max) return value;
        String range = max == Long.MAX_VALUE ? "at least " + min : min + " to " + max;
        throw new BadInputException(place, what + ": expected " + range + ", found " + text);
    }
}
