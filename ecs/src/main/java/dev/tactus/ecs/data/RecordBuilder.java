package dev.tactus.ecs.data;

import java.util.ArrayList;
import java.util.List;

/**
 * Makes a record by naming only the fields that differ from its defaults, or from another record. It allocates, so it
 * is for hosts and not for ticks.
 *
 * <pre>{@code Runner sprinter = Runner.TYPE.builder().with(Runner.SPEED, 9).build();}</pre>
 *
 * <p>Each {@code with} throws {@link IllegalArgumentException} for a field of another type, or a value that the field
 * does not allow.
 *
 * @param <T> the record
 */
public final class RecordBuilder<T extends Record> {
    private final RecordType<T> type;
    private final List<Object> values;

    RecordBuilder(RecordType<T> type, List<Object> values) {
        this.type = type;
        this.values = new ArrayList<>(values);
    }

    public RecordBuilder<T> with(BooleanField field, boolean value) {
        return set(field, value);
    }

    public RecordBuilder<T> with(FloatField field, float value) {
        return set(field, value);
    }

    public RecordBuilder<T> with(DoubleField field, double value) {
        return set(field, value);
    }

    public RecordBuilder<T> with(LongField field, long value) {
        return set(field, value);
    }

    /** For an int, a short or a byte. */
    public RecordBuilder<T> with(IntField field, int value) {
        boolean narrow = field.kind() == FieldKind.SHORT || field.kind() == FieldKind.BYTE;
        return narrow ? withText(field, Integer.toString(value)) : set(field, value);
    }

    public RecordBuilder<T> with(IntField field, Symbol value) {
        return set(field, value);
    }

    public RecordBuilder<T> with(IntField field, Enum<?> value) {
        return set(field, value);
    }

    /** Reads the value as a scenario file gives it. This serves fields of every kind. */
    public RecordBuilder<T> withText(Field<?> field, String text) {
        return set(field, field.parse(text));
    }

    /** The builder can be changed and used again afterwards. */
    public T build() {
        return type.create(values);
    }

    private RecordBuilder<T> set(Field<?> field, Object value) {
        if (!field.owner().equals(type)) {
            throw new IllegalArgumentException(field + " is not a field of " + type + "; use one of " + type.fields());
        }
        field.requireKind(value);
        field.check(value);
        values.set(field.index(), value);
        return this;
    }
}
