package dev.tactus.ecs.internal.dominion;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a call's components into a map by class, and refuses what an entity cannot hold. */
final class Parts {
    private Parts() {}

    static Map<Class<?>, Object> of(Object... components) {
        Map<Class<?>, Object> parts = new LinkedHashMap<>();
        for (Object component : components) put(parts, present(component).getClass(), component);
        return parts;
    }

    /** A prepared composition files each component under the class that it declared, which may be a supertype. */
    static Map<Class<?>, Object> declared(List<Class<?>> classes, Object[] components) {
        if (components.length != classes.size()) {
            throw new IllegalArgumentException("A composition needs values; call withValue(...) on it.");
        }
        Map<Class<?>, Object> parts = new LinkedHashMap<>();
        for (int i = 0; i < components.length; i++) put(parts, classes.get(i), present(components[i]));
        return parts;
    }

    static IllegalArgumentException duplicate(Class<?> type) {
        return new IllegalArgumentException(
                "An entity has one " + type.getSimpleName() + " at most; remove the other first.");
    }

    private static void put(Map<Class<?>, Object> parts, Class<?> type, Object component) {
        if (parts.put(type, component) != null) throw duplicate(type);
    }

    private static Object present(@Nullable Object component) {
        return Objects.requireNonNull(component, "a component cannot be null");
    }
}
