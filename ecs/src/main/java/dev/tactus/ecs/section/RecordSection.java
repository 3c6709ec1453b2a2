package dev.tactus.ecs.section;

import dev.tactus.ecs.data.Field;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A section that is read into a record. {@link Section#of} makes one. */
public record RecordSection<T extends Record>(
        String key, Class<T> recordClass, Map<String, Map<String, Field<?>>> fields, Optional<String> defaultImport)
        implements Section {
    /**
     * Limits a {@code Map<String, String>} in the record to keys that stand for these fields. A key that is not its
     * field's name is an alias, which {@code --set} also takes alone if the map is at the top of the section.
     */
    public RecordSection<T> withFields(String mapName, Map<String, Field<?>> byKey) {
        Map<String, Map<String, Field<?>>> more = new TreeMap<>(fields);
        more.put(mapName, Collections.unmodifiableMap(new TreeMap<>(byKey)));
        return new RecordSection<>(key, recordClass, Map.copyOf(more), defaultImport);
    }

    /** Gives it the key {@code import}, for files that its own entries are laid over. A scenario without the section gets this file. */
    public RecordSection<T> withImports(String defaultFile) {
        return new RecordSection<>(key, recordClass, fields, Optional.of(defaultFile));
    }
}
