package dev.tactus.ecs.internal.snapshot;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the values of a snapshot mean, all by name.
 *
 * @param ticksPerSecond the rate at which the world ran
 * @param types the record types, in name order
 * @param states the version of each state resource, in name order
 * @param assets the digest of each asset, in name order
 */
public record Layout(int ticksPerSecond, List<Type> types, List<Entry> states, List<Entry> assets) {

    /** The ways in which a record type is stored. Files hold the names. */
    enum Role {
        COMPONENT,
        LIST,
        EVENT,
        SETTINGS;

        static Role of(RecordType<?> type) {
            if (type instanceof Component<?>) return COMPONENT;
            if (type instanceof ListComponent<?>) return LIST;
            return type instanceof EventType<?> ? EVENT : SETTINGS;
        }
    }

    record Type(String name, Role role, List<Column> columns) {}

    record Column(String name, FieldKind kind, List<String> constants) {}

    record Entry(String name, long value) {}

    static Layout of(Store store, int ticksPerSecond) {
        List<Type> types = IntStream.range(0, store.registry.size())
                .mapToObj(id -> describe(store.registry.get(id).type))
                .toList();
        List<Entry> states = store.resources.ofKind(Resource.Kind.STATE).stream()
                .map(key -> new Entry(key.name(), ((State) store.resources.get(key)).version()))
                .toList();
        List<Entry> assets = store.resources.ofKind(Resource.Kind.ASSET).stream()
                .map(key -> new Entry(key.name(), digest((Asset) store.resources.get(key))))
                .toList();
        return new Layout(ticksPerSecond, types, states, assets);
    }

    private static Type describe(RecordType<?> type) {
        return new Type(
                type.name(),
                Role.of(type),
                type.fields().stream().map(Layout::describe).toList());
    }

    private static Column describe(Field<?> field) {
        return new Column(
                field.name(),
                field.kind(),
                field.constants().stream().map(Enum::name).toList());
    }

    private static long digest(Asset asset) {
        Hasher hasher = new Hasher();
        asset.fingerprint(hasher);
        return hasher.finish();
    }
}
