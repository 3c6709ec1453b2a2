package dev.tactus.ecs.control;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.WorldView;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One value that a {@link Control} takes. */
public final class Argument {
    final Field<?> target;
    private final Field<?> field;
    private final Source source;
    private final double min;
    private final double max;
    private final List<Symbol> choices;
    private final Control.@Nullable Reader reader;

    Argument(Field<?> target, Field<?> field, Source source) {
        this(target, field, source, field.min(), field.max(), List.of(), null);
    }

    private Argument(
            Field<?> target,
            Field<?> field,
            Source source,
            double min,
            double max,
            List<Symbol> choices,
            Control.@Nullable Reader reader) {
        this.target = target;
        this.field = field;
        this.source = source;
        this.min = min;
        this.max = max;
        this.choices = choices;
        this.reader = reader;
    }

    /** The field that gives its name, kind and unit. */
    public Field<?> field() {
        return field;
    }

    public Source source() {
        return source;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    /** The names that a symbol may be. Without any, it may be each that the world knows. */
    public List<Symbol> choices() {
        return choices;
    }

    /** Whether it has a present value to show. */
    public boolean isShown() {
        return reader != null;
    }

    /** On the world's thread. The present value as a {@link Control.Reader} gives it, or NaN. */
    public double read(WorldView world, long entity) {
        return reader == null ? Double.NaN : reader.read(world, entity);
    }

    Argument within(double least, double most) {
        double from = Math.max(min, least);
        double to = Math.min(max, most);
        if (!(from <= to)) {
            throw new IllegalArgumentException(
                    "the range " + least + " to " + most + " leaves no value for " + field + "; widen it");
        }
        return new Argument(target, field, source, from, to, choices, reader);
    }

    Argument among(List<Symbol> names) {
        return new Argument(target, field, source, min, max, List.copyOf(names), reader);
    }

    Argument showing(Control.Reader present) {
        return new Argument(target, field, source, min, max, choices, present);
    }

    /** The value for {@link #target}. */
    Object parse(String text) {
        Object value = field.parse(text);
        if (value instanceof Symbol name && !choices.isEmpty() && !choices.contains(name)) {
            throw new IllegalArgumentException("expected one of " + choices + ", found \"" + name + "\"");
        }
        double number = Numeric.of(value);
        if (value instanceof Number && !Numeric.isWithin(field, number, min, max)) {
            throw new IllegalArgumentException("expected "
                    + (number < min ? "at least " + plain(min) : "at most " + plain(max)) + ", found " + text);
        }
        return target.equals(field) ? value : (Object) number;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
