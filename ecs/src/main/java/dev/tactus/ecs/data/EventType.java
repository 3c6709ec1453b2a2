package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;

/**
 * A record that systems emit or that a host offers as an input. Each system sees each event once: later phases in the
 * same tick, and the others in the next.
 *
 * @param <T> the record
 */
public final class EventType<T extends Record> extends RecordType<T> {
    private EventType(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        super(lookup, name, recordClass);
    }

    public static <T extends Record> EventType<T> of(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        return new EventType<>(lookup, name, recordClass);
    }
}
