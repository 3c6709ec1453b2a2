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
    private Component(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        super(lookup, name, recordClass);
    }

    /** Declares a component. The lookup lets private records and named modules work without being opened. */
    public static <T extends Record> Component<T> of(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        return new Component<>(lookup, name, recordClass);
    }
}
