package dev.tactus.ecs.internal.dominion;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.internal.store.BoundType;
import dev.tactus.ecs.internal.store.EntityIndex;
import dev.tactus.ecs.internal.store.RecordAccess;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.store.Table;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The side of an entity that lives in the world's columns. The caller holds the adapter's lock. */
final class SimulatedEntity {
    private final Store store;
    private final BoundType disabled;

    SimulatedEntity(Store store) {
        this.store = store;
        this.disabled = store.registry.bind(Disabled.TYPE);
    }

    /** Whether the world keeps this class in its tables. Any thread, since a world's types are fixed. */
    boolean owns(Class<?> type) {
        BoundType bound = store.registry.find(type);
        return bound != null && bound.type instanceof ComponentType<?>;
    }

    static Record present(Class<?> type, @Nullable Object value) {
        if (value != null) return (Record) value;
        throw new NullPointerException(type.getSimpleName() + " is simulated, so it cannot be null; give it a value.");
    }

    /** Refuses a record before anything has changed. */
    void check(Record record) {
        BoundType bound = store.registry.bindComponent(record);
        if (bound.pool != null) {
            throw new IllegalArgumentException(bound.type + " is an item of a list, and Dominion has no lists;"
                    + " use dominion.withWorld(...) and world.set(entity, type, items).");
        }
        store.codec.encode(bound.type, record);
    }

    boolean isAlive(long handle) {
        return store.index.find(handle) != EntityIndex.NOWHERE;
    }

    List<Long> everyone() {
        List<Long> handles = new ArrayList<>();
        for (Table table : store.tables.all()) {
            for (int row = 0; row < table.size(); row++) handles.add(table.entities()[row]);
        }
        return handles;
    }

    long spawn(List<Record> records) {
        return RecordAccess.spawn(store, records);
    }

    void despawn(long handle) {
        store.despawn(handle);
    }

    void set(long handle, Record record) {
        RecordAccess.set(store, handle, record);
    }

    boolean remove(long handle, Class<?> type) {
        return store.remove(handle, Objects.requireNonNull(store.registry.find(type)));
    }

    /** A copy of the component, or null. */
    @Nullable
    Record read(long handle, Class<?> type) {
        BoundType bound = store.registry.find(type);
        if (bound == null || !isAlive(handle) || !tableOf(handle).has(bound)) return null;
        return bound.type instanceof Component<?> component ? RecordAccess.get(store, handle, component) : null;
    }

    boolean isEnabled(long handle) {
        return !tableOf(handle).has(disabled);
    }

    void setEnabled(long handle, boolean enabled) {
        if (enabled) store.remove(handle, disabled);
        else store.add(handle, disabled);
    }

    /** The classes that Dominion's API shows: neither lists nor the tag that stands for being disabled. */
    Stream<Class<?>> classesOf(long handle) {
        return shown(handle).map(bound -> bound.type.recordClass());
    }

    /** The records for a copy of the entity. A feature's private working state starts afresh in the copy. */
    Stream<Record> templateOf(long handle) {
        return shown(handle)
                .filter(bound -> Modifier.isPublic(bound.type.recordClass().getModifiers())
                        || shown(handle).noneMatch(other -> other.implies(bound)))
                .map(bound -> RecordAccess.get(store, handle, (Component<?>) bound.type));
    }

    private Stream<BoundType> shown(long handle) {
        return Stream.of(tableOf(handle).types).filter(bound -> bound.pool == null && bound.id != disabled.id);
    }

    private Table tableOf(long handle) {
        return store.tables.at(store.index.locate(handle));
    }
}
