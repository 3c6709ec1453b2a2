package dev.tactus.ecs.internal.dominion;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All entities of the adapter, in groups. Groups keep the order of their making, so walks are the same on every JDK. */
final class EntityGroups {
    private final Map<EntityGroup.Key, EntityGroup> groups = new LinkedHashMap<>();
    private final Predicate<Class<?>> isSimulated;

    /** Counts walks, from 1. A row that was left at a walk's own time was left before that walk began. */
    private long clock = 1;

    EntityGroups(Predicate<Class<?>> isSimulated) {
        this.isSimulated = isSimulated;
    }

    void put(HostEntity entity, EntityGroup.Key key, Map<Class<?>, @Nullable Object> objects) {
        remove(entity);
        groups.computeIfAbsent(key, unused -> new EntityGroup(key, isSimulated)).add(entity, objects, clock);
    }

    void remove(HostEntity entity) {
        if (entity.group != null) entity.group.remove(entity, clock);
    }

    /** The groups that a new walk covers. Call {@link #startWalk} next. */
    List<EntityGroup> matching(QueryFilter filter) {
        List<EntityGroup> found = new ArrayList<>();
        for (EntityGroup group : groups.values()) {
            if (group.isEmpty() || !filter.accepts(group.key)) continue;
            group.tidyForWalk(clock);
            found.add(group);
        }
        return found;
    }

    /** The new walk's time. */
    long startWalk() {
        return clock++;
    }
}
