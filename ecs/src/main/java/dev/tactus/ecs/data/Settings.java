package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;

/**
 * A record of options that are fixed when a world is built, such as a plugin's.
 *
 * @param <T> the record
 */
public final class Settings<T extends Record> extends RecordType<T> {
    private Settings(TypeSpec<T> declared) {
        super(declared);
    }

    public static <T extends Record> Settings<T> of(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        return new Settings<>(TypeSpec.of(lookup, name, recordClass));
    }

    /** Declares one without a record. */
    public static Settings<DynamicRecord> of(String name, FieldSpec... fields) {
        return new Settings<>(TypeSpec.of(name, fields));
    }
}
