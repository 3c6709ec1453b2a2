package dev.tactus.ecs.migration;

import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.resource.Resource;
import java.util.Set;

/**
 * What a restore could not take over as it was saved.
 *
 * @param types the names of the components that started from their defaults on some entity: working state that no
 *     longer fitted, and what is newly implied
 * @param resources the names of the assets that differ, and of the state resources that started afresh
 */
public record Changes(Set<String> types, Set<String> resources) {
    /** Of a snapshot that fitted. */
    public static final Changes NONE = new Changes(Set.of(), Set.of());

    public boolean has(RecordType<?> type) {
        return types.contains(type.name());
    }

    public boolean has(Resource<?> resource) {
        return resources.contains(resource.name());
    }

    public boolean isEmpty() {
        return types.isEmpty() && resources.isEmpty();
    }
}
