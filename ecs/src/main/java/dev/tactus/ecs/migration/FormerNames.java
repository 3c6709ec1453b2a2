package dev.tactus.ecs.migration;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.RecordType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets a migration step keep the names that it was written with, after later releases have changed them. */
public final class FormerNames {
    private final Map<String, RecordType<?>> types = new HashMap<>();

    /** A name that is in use today wins over a former one. */
    public FormerNames(List<RecordType<?>> today) {
        today.forEach(type -> type.formerNames().forEach(former -> types.put(former, type)));
        today.forEach(type -> types.put(type.name(), type));
    }

    /** Today's name, or for a type that is gone the same. */
    String type(String name) {
        RecordType<?> type = types.get(name);
        return type == null ? name : type.name();
    }

    String field(String typeName, String name) {
        RecordType<?> type = types.get(typeName);
        if (type == null || type.findField(name).isPresent()) return name;
        return type.fields().stream()
                .filter(field -> field.formerNames().contains(name))
                .map(Field::name)
                .findFirst()
                .orElse(name);
    }
}
