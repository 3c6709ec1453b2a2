package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;

/**
 * A record that an entity has once, stored as one array per field. A record without fields is a tag.
 *
 * <pre>{@code
 * record Health(float points) {
 *     static final Component<Health> TYPE = Component.of(MethodHandles.lookup(), "game.health", Health.class);
 *     static final FloatField POINTS = TYPE.floatField("points");
 * }
 * }</pre>
 *
 * @param <T> the record
 */
public final class Component<T extends Record> extends ComponentType<T> {
    private Component(TypeSpec<T> declared) {
        super(declared);
    }

    /** Declares a component. The lookup lets private records and named modules work without being opened. */
    public static <T extends Record> Component<T> of(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        return new Component<>(TypeSpec.of(lookup, name, recordClass));
    }

    /** Declares one without a record. */
    public static Component<DynamicRecord> of(String name, FieldSpec... fields) {
        return new Component<>(TypeSpec.of(name, fields));
    }
}
