package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Entity;
import dev.tactus.ecs.data.Entities;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity of the adapter. Its fields are guarded by the adapter's lock, which the repository takes. */
final class HostEntity implements Entity {
    final EntityRepository repository;

    /** Null once the entity is deleted. */
    @Nullable
    EntityGroup group;

    int row;

    /** {@link Entities#NONE} until the entity gets its first simulated record. */
    long handle;

    HostEntity(EntityRepository repository) {
        this.repository = repository;
    }

    /** Dominion 0.9.0 gives no entity a name. */
    @Override
    public @Nullable String getName() {
        return null;
    }

    @Override
    public Entity add(Object component) {
        repository.change(this, List.of(), ComponentsByClass.of(component));
        return this;
    }

    @Override
    public boolean remove(Object component) {
        return removeType(component.getClass());
    }

    @Override
    public boolean removeType(@Nullable Class<?> type) {
        return type != null && repository.change(this, List.of(type), Map.of());
    }

    @Override
    public boolean has(@Nullable Class<?> type) {
        return type != null
                && repository.adapterLock.locked(
                        () -> group != null && (group.columnOf(type) >= 0 || soleOf(type) != null));
    }

    @Override
    public boolean contains(@Nullable Object component) {
        if (component == null) return false;
        Object held = repository.adapterLock.locked(() -> {
            Object sole = soleObject();
            return sole != null ? sole : repository.componentOf(this, component.getClass());
        });
        return held != null && held.equals(component);
    }

    @Override
    public <T> @Nullable T get(@Nullable Class<T> type) {
        if (type == null) return null;
        return type.cast(repository.adapterLock.locked(() -> {
            Object component = repository.componentOf(this, type);
            return component != null ? component : soleOf(type);
        }));
    }

    @Override
    public <S extends Enum<S>> Entity setState(@Nullable S state) {
        repository.setState(this, state);
        return this;
    }

    @Override
    public boolean isEnabled() {
        return repository.adapterLock.locked(() -> group != null && group.key.enabled());
    }

    @Override
    public Entity setEnabled(boolean enabled) {
        repository.setEnabled(this, enabled);
        return this;
    }

    @Override
    public boolean isDeleted() {
        return repository.adapterLock.locked(() -> group == null);
    }

    boolean hasAnyOf(List<Class<?>> types) {
        return repository.adapterLock.locked(() -> group != null && !Collections.disjoint(group.key.classes(), types));
    }

    /** Dominion's engine knows an entity's only component by its own class, even if it was given for an interface. */
    private @Nullable Object soleOf(Class<?> type) {
        Object sole = soleObject();
        return sole != null && sole.getClass() == type ? sole : null;
    }

    private @Nullable Object soleObject() {
        return group == null ? null : group.soleObjectAt(row);
    }

    @Override
    public String toString() {
        EntityGroup current = group;
        if (current == null) return "Entity(deleted)";
        List<String> names = current.key.classes().stream()
                .map(Class::getSimpleName)
                .sorted()
                .toList();
        return "Entity" + (handle == Entities.NONE ? "" : " " + Entities.describe(handle)) + names;
    }
}
