package dev.tactus.ecs.control;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.WorldView;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One value that a {@link Control} takes. */
public final class Argument {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,30}(\\.\\d*)?([eE]-?\\d\\d?)?");

    final Field<?> target;
    private final Field<?> field;
    private final Source source;
    private final double min;
    private final double max;
    private final List<Symbol> choices;
    private final String none;
    private final Control.@Nullable Reader reader;

    Argument(Field<?> target, Field<?> field, Source source) {
        this(target, field, source, field.min(), field.max(), List.of(), "none", null);
    }

    private Argument(
            Field<?> target,
            Field<?> field,
            Source source,
            double min,
            double max,
            List<Symbol> choices,
            String none,
            Control.@Nullable Reader reader) {
        this.none = none;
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

    /** What the empty symbol stands for. */
    public String none() {
        return none;
    }

    /** Whether it has a present value to show. */
    public boolean isShown() {
        return reader != null;
    }

    /** On the world's thread. The present value as a {@link Control.Reader} gives it, or NaN. */
    public double read(WorldView world, long entity) {
        return reader == null ? Double.NaN : reader.read(world, entity);
    }

    /** On the world's thread. Whether the present value is the one that this text gives. An empty text stands for no value, or for any name. */
    public boolean shows(WorldView world, long entity, String text) {
        double present = read(world, entity);
        if (text.isEmpty()) return Double.isNaN(present) || field.kind() == FieldKind.SYMBOL;
        return Numeric.isWithin(
                field,
                field.kind().isNumber() ? Double.parseDouble(text) : Numeric.of(field.parse(text)),
                present,
                present);
    }

    Argument withNone(String meaning) {
        return new Argument(target, field, source, min, max, choices, meaning, reader);
    }

    Argument within(double least, double most) {
        double from = Math.max(min, least);
        double to = Math.min(max, most);
        if (!(from <= to)) {
            throw new IllegalArgumentException(
                    "the range " + least + " to " + most + " leaves no value for " + field + "; widen it");
        }
        return new Argument(target, field, source, from, to, choices, none, reader);
    }

    Argument among(List<Symbol> names) {
        return new Argument(target, field, source, min, max, List.copyOf(names), none, reader);
    }

    Argument showing(Control.Reader present) {
        return new Argument(target, field, source, min, max, choices, none, present);
    }

    /** The value for {@link #target}. */
    Object parse(String text) {
        // The field's own range is wider, and a message would name that one's limit.
        if (field.kind().isNumber() && DECIMAL.matcher(text).matches()) requireWithin(Double.parseDouble(text), text);
        Object value = field.parse(text);
        if (value instanceof Symbol name && !choices.isEmpty() && !choices.contains(name)) {
            throw new IllegalArgumentException("expected one of " + choices + ", found \"" + name + "\"");
        }
        double number = Numeric.of(value);
        if (value instanceof Number) requireWithin(number, text);
        return target.equals(field) ? value : (Object) number;
    }

    private void requireWithin(double number, String text) {
        if (Numeric.isWithin(field, number, min, max)) return;
        throw new IllegalArgumentException(
                "expected " + (number < min ? "at least " + plain(min) : "at most " + plain(max)) + ", found " + text);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
