package dev.tactus.ecs.data;

/**
 * Data that an entity can have: one record, or a list of them.
 *
 * @param <T> the record
 */
public abstract sealed class ComponentType<T extends Record> extends RecordType<T> permits Component, ListComponent {
    ComponentType(TypeSpec<T> declared) {
        super(declared);
    }
}
