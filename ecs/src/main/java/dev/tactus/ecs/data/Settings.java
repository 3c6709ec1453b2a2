package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;

/**
 * A record of options that are fixed when a world is built, such as a plugin's.
 *
 * @param <T> the record
 */
public final class Settings<T extends Record> extends RecordType<T> {
    private Settings(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        super(lookup, name, recordClass);
    }

    public static <T extends Record> Settings<T> of(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        return new Settings<>(lookup, name, recordClass);
    }
}
