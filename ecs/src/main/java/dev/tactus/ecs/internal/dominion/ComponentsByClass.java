package dev.tactus.ecs.internal.dominion;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a call's components into a map by class, and refuses what an entity cannot hold. */
final class ComponentsByClass {
    private ComponentsByClass() {}

    static Map<Class<?>, @Nullable Object> of(Object... components) {
        Map<Class<?>, @Nullable Object> parts = new LinkedHashMap<>();
        for (Object component : components) {
            put(
                    parts,
                    Objects.requireNonNull(component, "a component cannot be null")
                            .getClass(),
                    component);
        }
        return parts;
    }

    /** A prepared composition files each value under the class that it declared. It may be of a subclass, or null. */
    static Map<Class<?>, @Nullable Object> declared(List<Class<?>> classes, Object[] components) {
        if (components.length != classes.size()) {
            throw new IllegalArgumentException("A composition needs values; call withValue(...) on it.");
        }
        Map<Class<?>, @Nullable Object> parts = new LinkedHashMap<>();
        for (int i = 0; i < components.length; i++) put(parts, classes.get(i), components[i]);
        return parts;
    }

    /** Dominion's engine copies an entity by its values, so each is filed under its own class again. */
    static Map<Class<?>, @Nullable Object> byOwnClass(Map<Class<?>, @Nullable Object> declared) {
        Map<Class<?>, @Nullable Object> parts = new LinkedHashMap<>();
        declared.forEach((type, value) -> put(parts, value == null ? type : value.getClass(), value));
        return parts;
    }

    static void put(Map<Class<?>, @Nullable Object> parts, Class<?> type, @Nullable Object component) {
        if (parts.containsKey(type)) {
            throw new IllegalArgumentException(
                    "An entity has one " + type.getSimpleName() + " at most; remove the other first.");
        }
        parts.put(type, component);
    }
}
