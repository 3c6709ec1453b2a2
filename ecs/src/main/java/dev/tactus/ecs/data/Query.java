package dev.tactus.ecs.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Selects entities by the components that they have. It passes over {@link Disabled} ones unless it names that tag.
 * Each refinement returns a new query.
 *
 * @param required what an entity must have
 * @param excluded what it must not have
 * @param optionals what is read where it is present
 */
public record Query(
        List<ComponentType<?>> required, List<ComponentType<?>> excluded, List<ComponentType<?>> optionals) {

    public Query {
        required = List.copyOf(required);
        excluded = List.copyOf(excluded);
        optionals = List.copyOf(optionals);
        for (ComponentType<?> type : excluded) {
            if (required.contains(type)) {
                throw new IllegalArgumentException("a query both requires and excludes " + type + "; drop one of them");
            }
        }
    }

    /** Entities that have all of these. With none, every entity. */
    public static Query with(ComponentType<?>... types) {
        return new Query(List.of(types), List.of(), List.of());
    }

    public Query without(ComponentType<?>... types) {
        return new Query(required, join(excluded, types), optionals);
    }

    public Query optional(ComponentType<?>... types) {
        return new Query(required, excluded, join(optionals, types));
    }

    static <T> List<T> join(List<T> first, T[] more) {
        List<T> all = new ArrayList<>(first);
        Collections.addAll(all, more);
        return List.copyOf(all);
    }
}
