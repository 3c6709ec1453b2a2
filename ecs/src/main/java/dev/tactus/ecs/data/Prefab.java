package dev.tactus.ecs.data;

import java.util.List;

/** A named recipe for an entity. Each {@code with} returns a new prefab. */
public final class Prefab {
    private final Symbol name;
    private final List<ComponentType<?>> types;
    private final List<Record> values;

    private Prefab(Symbol name, List<ComponentType<?>> types, List<Record> values) {
        this.name = name;
        this.types = types;
        this.values = values;
    }

    public static Prefab named(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a prefab needs a name");
        }
        return new Prefab(Symbol.of(name), List.of(), List.of());
    }

    /** Adds components with these values. A later one replaces an earlier of its type; a list item is appended. */
    public Prefab with(Record... components) {
        return new Prefab(name, types, Query.join(values, components));
    }

    /** Adds components with their defaults, or empty lists. */
    public Prefab with(ComponentType<?>... components) {
        return new Prefab(name, Query.join(types, components), values);
    }

    public Symbol name() {
        return name;
    }

    /** The components that were given without values. */
    public List<ComponentType<?>> types() {
        return types;
    }

    public List<Record> values() {
        return values;
    }

    /** The last value that was given for a component, or else its defaults. */
    public <T extends Record> T valueOf(Component<T> type) {
        return values.stream()
                .filter(type::isInstance)
                .map(type.recordClass()::cast)
                .reduce((earlier, later) -> later)
                .orElseGet(type::defaults);
    }

    /** The items that it gives a list. */
    public <T extends Record> List<T> itemsOf(ListComponent<T> type) {
        return values.stream()
                .filter(type::isInstance)
                .map(type.recordClass()::cast)
                .toList();
    }

    @Override
    public String toString() {
        return name.name();
    }
}
