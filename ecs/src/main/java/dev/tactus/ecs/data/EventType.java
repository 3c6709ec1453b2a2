package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;

/**
 * A record that systems emit or that a host offers as an input. Each system sees each event once: later phases in the
 * same tick, and the others in the next.
 *
 * @param <T> the record
 */
public final class EventType<T extends Record> extends RecordType<T> {
    private EventType(TypeSpec<T> declared) {
        super(declared);
    }

    public static <T extends Record> EventType<T> of(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        return new EventType<>(TypeSpec.of(lookup, name, recordClass));
    }

    /** Declares one without a record. */
    public static EventType<DynamicRecord> of(String name, FieldSpec... fields) {
        return new EventType<>(TypeSpec.of(name, fields));
    }
}
