package dev.tactus.ecs.host;

import dev.dominion.ecs.api.Entity;
import dev.tactus.ecs.WorldDominion;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * The component through which a {@link DominionMirror}'s twin reaches its simulated entity. Values are live, and any
 * thread may ask, as Dominion's systems do. A call waits while the world ticks.
 */
public final class TwinLink {
    private final WorldDominion view;
    private final Entity entity;
    private final long handle;
    private final Symbol prefab;

    TwinLink(WorldDominion view, long handle, Symbol prefab) {
        this.view = view;
        this.entity = view.entityOf(handle);
        this.handle = handle;
        this.prefab = prefab;
    }

    /** The entity in the world. */
    public long handle() {
        return handle;
    }

    /** The prefab that it was spawned from, or {@link Symbol#NONE}. */
    public Symbol prefab() {
        return prefab;
    }

    public boolean isAlive() {
        return !view.isClosed() && !entity.isDeleted();
    }

    /** A copy of the component as it is now, or null if the entity lacks it or is gone. */
    public <T extends Record> @Nullable T get(Component<T> type) {
        return view.isClosed() ? null : entity.get(type.recordClass());
    }

    /** Sets a component in the world, and adds it first if need be. */
    public void set(Record component) {
        view.set(entity, component);
    }
}
