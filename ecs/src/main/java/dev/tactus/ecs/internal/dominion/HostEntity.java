package dev.tactus.ecs.internal.dominion;

import dev.dominion.ecs.api.Entity;
import dev.tactus.ecs.data.Entities;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity of the adapter. Its fields are guarded by the adapter's lock, which the repository takes. */
final class HostEntity implements Entity {
    final Repository repository;

    /** Null once the entity is deleted. */
    @Nullable
    Group group;

    int row;

    /** {@link Entities#NONE} until the entity gets its first simulated record. */
    long handle;

    HostEntity(Repository repository) {
        this.repository = repository;
    }

    /** Dominion 0.9.0 gives no entity a name. */
    @Override
    public @Nullable String getName() {
        return null;
    }

    @Override
    public Entity add(Object component) {
        repository.change(this, List.of(), Parts.of(component));
        return this;
    }

    @Override
    public boolean remove(Object component) {
        return removeType(component.getClass());
    }

    @Override
    public boolean removeType(Class<?> type) {
        return repository.change(this, List.of(type), Map.of());
    }

    @Override
    public boolean has(Class<?> type) {
        return repository.gate.locked(() -> group != null && group.columnOf(type) >= 0);
    }

    @Override
    public boolean contains(Object component) {
        return component.equals(get(component.getClass()));
    }

    @Override
    public <T> @Nullable T get(Class<T> type) {
        return type.cast(repository.gate.locked(() -> repository.componentOf(this, type)));
    }

    @Override
    public <S extends Enum<S>> Entity setState(@Nullable S state) {
        repository.setState(this, state);
        return this;
    }

    @Override
    public boolean isEnabled() {
        return repository.gate.locked(() -> group != null && group.key.enabled());
    }

    @Override
    public Entity setEnabled(boolean enabled) {
        repository.setEnabled(this, enabled);
        return this;
    }

    @Override
    public boolean isDeleted() {
        return repository.gate.locked(() -> group == null);
    }

    @Override
    public String toString() {
        Group current = group;
        if (current == null) return "Entity(deleted)";
        List<String> names = current.key.classes().stream()
                .map(Class::getSimpleName)
                .sorted()
                .toList();
        return "Entity" + (handle == Entities.NONE ? "" : " " + Entities.describe(handle)) + names;
    }
}
