package dev.tactus.ecs.data;

import java.util.ArrayList;
import java.util.List;

/**
 * A value of a type that has no Java record. Make one with {@link RecordType#defaults()} or {@link RecordType#create}.
 *
 * @param type its type
 * @param values one for each field, as a record would hold it
 */
public record DynamicRecord(RecordType<?> type, List<Object> values) {
    public DynamicRecord {
        values = List.copyOf(values);
        if (type.recordClass() != DynamicRecord.class
                || values.size() != type.fields().size()) {
            throw new IllegalArgumentException("these are not the values of " + type + "; use its create(...)");
        }
        for (Field<?> field : type.fields()) field.requireKind(values.get(field.index()));
    }

    public Object get(String field) {
        return values.get(type.field(field).index());
    }

    /** The same with one field changed. A text is read as in a file. */
    public DynamicRecord with(String field, Object value) {
        Field<?> changed = type.field(field);
        List<Object> others = new ArrayList<>(values);
        others.set(changed.index(), value instanceof String text ? changed.parse(text) : value);
        return new DynamicRecord(type, others);
    }
}
