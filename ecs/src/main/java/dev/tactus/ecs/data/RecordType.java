package dev.tactus.ecs.data;

import dev.tactus.ecs.internal.hash.Mix;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A record class with a stable name, seen as a flat list of fields. This one schema serves storage, snapshots, the hash
 * and scenario files. Declaring a type runs no user code, so it is safe in a static initialiser.
 *
 * @param <T> the record
 */
public abstract sealed class RecordType<T extends Record> permits ComponentType, EventType, Settings {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w-]{0,63}(\\.[A-Za-z][\\w-]{0,63}){0,7}");

    private final String name;
    private final long key;
    private final Class<T> recordClass;
    private final Shape shape;
    private final List<Field<?>> fields;

    RecordType(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("\"" + name + "\" cannot name " + recordClass.getSimpleName()
                    + "; use letters, digits, - and _, with dots after a namespace, as in \"game.health\"");
        }
        ShapeReader reader = new ShapeReader(lookup, recordClass);
        this.name = name;
        this.key = Mix.name(name);
        this.recordClass = recordClass;
        this.shape = reader.read();
        List<Field<?>> handles = new ArrayList<>();
        for (FieldSpec spec : reader.fields()) handles.add(handle(handles.size(), spec));
        this.fields = List.copyOf(handles);
    }

    private Field<?> handle(int index, FieldSpec spec) {
        if (spec.editable() != null && !(this instanceof Component<?>)) {
            throw new IllegalArgumentException(this + "." + spec.name()
                    + " is @Editable, which only a plain component's field can be; declare a Control for it");
        }
        return switch (spec.kind()) {
            case BOOLEAN -> new BooleanField(this, index, spec);
            case BYTE, SHORT, CHAR, INT, ENUM, SYMBOL -> new IntField(this, index, spec);
            case LONG, ENTITY -> new LongField(this, index, spec);
            case FLOAT -> new FloatField(this, index, spec);
            case DOUBLE -> new DoubleField(this, index, spec);
        };
    }

    /** The name in files, such as {@code tactus.position}. */
    public final String name() {
        return name;
    }

    /** A 64-bit digest of the name, the same in every process. */
    public final long key() {
        return key;
    }

    public final Class<T> recordClass() {
        return recordClass;
    }

    public final List<Field<?>> fields() {
        return fields;
    }

    public final BooleanField booleanField(String fieldName) {
        return field(fieldName, BooleanField.class);
    }

    /** A field that is an int, byte, short, char, enum or symbol. */
    public final IntField intField(String fieldName) {
        return field(fieldName, IntField.class);
    }

    /** A field that is a long or an entity. */
    public final LongField longField(String fieldName) {
        return field(fieldName, LongField.class);
    }

    public final FloatField floatField(String fieldName) {
        return field(fieldName, FloatField.class);
    }

    public final DoubleField doubleField(String fieldName) {
        return field(fieldName, DoubleField.class);
    }

    /** A record that has every field's default. */
    public final T defaults() {
        return create(fields.stream().map(Field::defaultValue).toList());
    }

    /** Makes a record from one value for each of {@link #fields()}. */
    public final T create(List<?> values) {
        if (values.size() != fields.size()) {
            throw new IllegalArgumentException(this + " takes " + fields.size() + " values, not " + values.size());
        }
        return recordClass.cast(shape.assemble(values.iterator()));
    }

    /**
     * Takes a record apart into one value for each of {@link #fields()}.
     *
     * @throws IllegalArgumentException if a value is null or outside its range
     */
    public final List<Object> valuesOf(Record record) {
        List<Object> values = new ArrayList<>(fields.size());
        shape.flatten(recordClass.cast(record), values);
        for (int i = 0; i < values.size(); i++) fields.get(i).check(values.get(i));
        return values;
    }

    private <F extends Field<?>> F field(String fieldName, Class<F> handleType) {
        for (Field<?> field : fields) {
            if (!field.name().equals(fieldName)) continue;
            if (handleType.isInstance(field)) return handleType.cast(field);
            throw new IllegalArgumentException(field + " is not a " + handleType.getSimpleName() + "; use "
                    + field.kind().cellType() + "Field(\"" + fieldName + "\")");
        }
        throw new IllegalArgumentException(this + " has no field \"" + fieldName + "\"; its fields are "
                + fields.stream().map(Field::name).toList());
    }

    @Override
    public final String toString() {
        return recordClass.getSimpleName();
    }
}
