package dev.tactus.ecs.migration;

import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.Symbol;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The values of one saved component, list item or event. A number is boxed as its field's type was, and an enum's
 * constant or a symbol is its name.
 */
public final class SavedRecord {
    private final String type;
    private final FormerNames names;

    /** Shared by the records of a type until one changes. */
    private List<String> fields;

    private Object[] values;
    private Set<String> written = Set.of();

    /** It takes the array over. */
    public SavedRecord(String type, List<String> fields, Object[] values, FormerNames names) {
        this.names = names;
        this.type = type;
        this.fields = fields;
        this.values = values;
    }

    public String type() {
        return type;
    }

    public List<String> fields() {
        return fields;
    }

    public boolean has(String field) {
        return indexOf(field) >= 0;
    }

    public Object get(String field) {
        int index = indexOf(field);
        if (index >= 0) return values[index];
        throw new IllegalArgumentException(
                "the saved \"" + type + "\" has no field \"" + field + "\"; its fields are " + fields);
    }

    public double number(String field) {
        if (get(field) instanceof Number number) return number.doubleValue();
        throw new IllegalArgumentException("the saved " + type + "." + field + " is " + get(field) + ", and no number");
    }

    /** Sets a field, and adds it if need be. The value is a number, a Boolean, a Character, a name, an enum or a symbol. */
    public SavedRecord set(String field, Object value) {
        if (!has(field)) {
            fields = Stream.concat(fields.stream(), Stream.of(names.field(type, field)))
                    .toList();
            values = Arrays.copyOf(values, fields.size());
        }
        Constant constant = Constant.of(value);
        values[indexOf(field)] =
                constant != null ? constant.name() : value instanceof Symbol symbol ? symbol.name() : value;
        written = Stream.concat(written.stream(), Stream.of(fields.get(indexOf(field))))
                .collect(Collectors.toUnmodifiableSet());
        return this;
    }

    /** Whether a step has set it. Such a number may be rounded to today's type, and a saved one never is. */
    public boolean isWritten(String field) {
        return written.contains(field);
    }

    /** Gives a field up, if it is there. */
    public SavedRecord drop(String field) {
        int index = indexOf(field);
        if (index < 0) return this;
        String dropped = fields.get(index);
        fields = fields.stream().filter(name -> !name.equals(dropped)).toList();
        System.arraycopy(values, index + 1, values, index, fields.size() - index);
        return this;
    }

    private int indexOf(String field) {
        int index = fields.indexOf(field);
        return index >= 0 ? index : fields.indexOf(names.field(type, field));
    }
}
