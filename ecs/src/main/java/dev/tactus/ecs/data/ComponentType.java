package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;

/**
 * Data that an entity can have: one record, or a list of them.
 *
 * @param <T> the record
 */
public abstract sealed class ComponentType<T extends Record> extends RecordType<T> permits Component, ListComponent {
    ComponentType(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        super(lookup, name, recordClass);
    }
}
