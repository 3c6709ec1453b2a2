package dev.tactus.ecs.section;

import dev.tactus.ecs.data.RecordType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A top-level key of scenario files that belongs to a plugin. Binding, errors, {@code --set} and the schema follow from it. */
public sealed interface Section permits RecordSection, EntitySection {
    String key();

    /** A section that is read into a record, which may also hold texts, lists, maps and optional values. */
    static <T extends Record> RecordSection<T> of(String key, Class<T> recordClass) {
        return new RecordSection<>(key, recordClass, Map.of(), Optional.empty());
    }

    /** A section's record with types that the file declares. Prefabs and inputs can use them like a plugin's. */
    interface TypeSource {
        List<RecordType<?>> types();
    }
}
