package dev.tactus.ecs.internal.dominion;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.tick.WorldListener;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the adapter's entities and the world's in step, whichever side changes one. */
final class EntityRepository implements WorldListener {
    private static final EntityGroup.Key NEW = new EntityGroup.Key(Set.of(), null, true);

    final AdapterLock adapterLock;
    final EntityGroups groups;
    final SimulatedEntity simulated;

    private final Long2ObjectMap<HostEntity> byHandle = new Long2ObjectOpenHashMap<>();
    private boolean closed;
    private boolean worldWentOn;

    EntityRepository(Store store, AdapterLock adapterLock) {
        this.adapterLock = adapterLock;
        this.simulated = new SimulatedEntity(store);
        groups = new EntityGroups(simulated::owns);
        simulated.everyone().forEach(this::adopt);
    }

    HostEntity create(Map<Class<?>, @Nullable Object> parts) {
        HostEntity entity = new HostEntity(this);
        adapterLock.runLocked(() -> apply(entity, NEW, new HashMap<>(), List.of(), parts));
        return entity;
    }

    /** Removes and then adds. Like Dominion's engine, it leaves a disabled entity alone. Returns whether it changed. */
    boolean change(HostEntity entity, List<Class<?>> removed, Map<Class<?>, @Nullable Object> added) {
        return adapterLock.locked(() -> {
            EntityGroup group = groupToChange(entity);
            if (group == null || !group.key.enabled()) return false;
            if (added.isEmpty() && Collections.disjoint(removed, group.key.classes())) return false;
            apply(entity, group.key, group.objectsAt(entity.row), removed, added);
            return true;
        });
    }

    void set(HostEntity entity, Record component) {
        adapterLock.runLocked(() -> {
            EntityGroup group = entity.group;
            if (group == null) {
                throw new IllegalArgumentException("This entity is deleted; test it with isDeleted() first.");
            }
            Map<Class<?>, @Nullable Object> objects = group.objectsAt(entity.row);
            objects.remove(component.getClass());
            apply(entity, group.key, objects, List.of(), ComponentsByClass.of(component));
        });
    }

    void setState(HostEntity entity, @Nullable Enum<?> state) {
        adapterLock.runLocked(() -> {
            EntityGroup group = groupToChange(entity);
            if (group == null || !group.key.enabled() || Objects.equals(state, group.key.state())) return;
            groups.put(entity, new EntityGroup.Key(group.key.classes(), state, true), group.objectsAt(entity.row));
        });
    }

    void setEnabled(HostEntity entity, boolean enabled) {
        adapterLock.runLocked(() -> {
            EntityGroup group = groupToChange(entity);
            if (group == null || group.key.enabled() == enabled) return;
            groups.put(
                    entity,
                    new EntityGroup.Key(group.key.classes(), group.key.state(), enabled),
                    group.objectsAt(entity.row));
            if (simulated.isAlive(entity.handle)) {
                adapterLock.runBorrowing(() -> simulated.setEnabled(entity.handle, enabled));
            }
        });
    }

    boolean delete(HostEntity entity) {
        return adapterLock.locked(() -> {
            if (entity.group == null) return false;
            groups.remove(entity);
            if (byHandle.remove(entity.handle) != null && simulated.isAlive(entity.handle)) {
                adapterLock.runBorrowing(() -> simulated.despawn(entity.handle));
            }
            return true;
        });
    }

    /** Under the lock. */
    @Nullable
    Object componentOf(HostEntity entity, Class<?> type) {
        EntityGroup group = entity.group;
        int column = group == null ? -1 : group.columnOf(type);
        if (group == null || column < 0) return null;
        Object object = group.segment.columns[column][entity.row];
        if (object != null || !simulated.owns(type)) return object;
        if (worldWentOn) {
            throw new IllegalStateException("This Dominion is closed and its world has gone on; read the "
                    + type.getSimpleName() + " through world.dominion().");
        }
        return simulated.read(entity.handle, type);
    }

    /** Under the lock. What a copy of the entity starts with: the same host objects, and equal records. */
    Map<Class<?>, @Nullable Object> templateOf(HostEntity entity) {
        Map<Class<?>, @Nullable Object> parts = entity.group == null
                ? new HashMap<>()
                : ComponentsByClass.byOwnClass(entity.group.objectsAt(entity.row));
        if (entity.group != null && simulated.isAlive(entity.handle)) {
            simulated.templateOf(entity.handle).forEach(record -> parts.put(record.getClass(), record));
        }
        return parts;
    }

    /** Under the lock. A listener may ask for an entity whose spawn this class has yet to hear of. */
    HostEntity adopt(long handle) {
        HostEntity entity = byHandle.get(handle);
        if (entity != null) return entity;
        entity = new HostEntity(this);
        entity.handle = handle;
        byHandle.put(handle, entity);
        file(entity, NEW, Map.of());
        return entity;
    }

    /** Under the lock. Entities stay as they are, to be read. A closed world's columns no longer change either. */
    void close(boolean worldIsClosed) {
        closed = true;
        worldWentOn = !worldIsClosed;
        adapterLock.detach();
    }

    @Override
    public void spawned(long handle) {
        adapterLock.runLocked(() -> {
            if (simulated.isAlive(handle)) adopt(handle);
        });
    }

    @Override
    public void despawned(long handle) {
        adapterLock.runLocked(() -> {
            HostEntity entity = byHandle.remove(handle);
            if (entity != null) groups.remove(entity);
        });
    }

    @Override
    public void added(long handle, ComponentType<?> type) {
        adapterLock.runLocked(() -> {
            HostEntity entity = byHandle.get(handle);
            EntityGroup group = entity == null ? null : entity.group;
            if (entity != null && group != null) file(entity, group.key, group.objectsAt(entity.row));
        });
    }

    @Override
    public void removed(long handle, ComponentType<?> type) {
        added(handle, type); // Either way, the entity is filed again by what it has now.
    }

    private @Nullable EntityGroup groupToChange(HostEntity entity) {
        if (closed) throw new IllegalStateException("This entity's Dominion is closed, so it can only be read.");
        return entity.group;
    }

    /** All is checked before anything changes. A simulated record replaces its like, which may have been implied. */
    private void apply(
            HostEntity entity,
            EntityGroup.Key old,
            Map<Class<?>, @Nullable Object> objects,
            List<Class<?>> removed,
            Map<Class<?>, @Nullable Object> added) {
        removed.forEach(objects::remove);
        List<Record> records = new ArrayList<>();
        added.forEach((type, component) -> {
            if (simulated.owns(type)) records.add(SimulatedEntity.present(type, component));
            else ComponentsByClass.put(objects, type, component);
        });
        records.forEach(simulated::check);
        List<Class<?>> lost = removed.stream()
                .filter(type -> simulated.owns(type) && !added.containsKey(type))
                .toList();
        if (records.isEmpty() && lost.isEmpty()) {
            file(entity, old, objects);
            return;
        }
        adapterLock.runBorrowing(() -> {
            changeWorld(entity, old, lost, records);
            file(entity, old, objects);
        });
    }

    private void changeWorld(HostEntity entity, EntityGroup.Key old, List<Class<?>> lost, List<Record> records) {
        if (entity.handle != Entities.NONE) {
            lost.forEach(type -> simulated.remove(entity.handle, type));
            records.forEach(record -> simulated.set(entity.handle, record));
        } else if (!records.isEmpty()) {
            entity.handle = simulated.spawn(records);
            byHandle.put(entity.handle, entity);
            if (!old.enabled()) simulated.setEnabled(entity.handle, false);
        }
    }

    /** Puts the entity in the group of its host objects and of what the world has for it now. */
    private void file(HostEntity entity, EntityGroup.Key old, Map<Class<?>, @Nullable Object> objects) {
        boolean inWorld = simulated.isAlive(entity.handle);
        Set<Class<?>> classes = new HashSet<>(objects.keySet());
        if (inWorld) simulated.classesOf(entity.handle).forEach(classes::add);
        EntityGroup.Key key =
                new EntityGroup.Key(classes, old.state(), inWorld ? simulated.isEnabled(entity.handle) : old.enabled());
        if (entity.group == null || !entity.group.key.equals(key) || !entity.group.holds(entity.row, objects)) {
            groups.put(entity, key, objects);
        }
    }
}
