package dev.tactus.ecs.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** Leaves out the entities that have any of these. */
    public Query without(ComponentType<?>... types) {
        return new Query(required, join(excluded, types), optionals);
    }

    /** Reads these where an entity has them. */
    public Query optional(ComponentType<?>... types) {
        return new Query(required, excluded, join(optionals, types));
    }

    /** Written out, since comparing lists allocates, and a query is looked up in every tick. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Query query
                && same(required, query.required)
                && same(excluded, query.excluded)
                && same(optionals, query.optionals);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * hash(required) + hash(excluded)) + hash(optionals);
    }

    private static int hash(List<ComponentType<?>> types) {
        int hash = 1;
        for (int i = 0; i < types.size(); i++) {
            hash = 31 * hash + Long.hashCode(types.get(i).key());
        }
        return hash;
    }

    private static boolean same(List<ComponentType<?>> first, List<ComponentType<?>> second) {
        if (first.size() != second.size()) return false;
        for (int i = 0; i < first.size(); i++) {
            if (!first.get(i).equals(second.get(i))) return false;
        }
        return true;
    }

    static <T> List<T> join(List<T> first, T[] more) {
        List<T> all = new ArrayList<>(first);
        Collections.addAll(all, more);
        return List.copyOf(all);
    }
}
