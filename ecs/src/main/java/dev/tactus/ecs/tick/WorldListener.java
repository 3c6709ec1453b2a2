package dev.tactus.ecs.tick;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Symbol;

/**
 * Tells a host what happens in a world. It is called between ticks, on the thread that is using the world, and may use
 * the world itself, short of stepping or restoring it.
 *
 * <p>Structural changes come in the order in which they happened: the host's own at once, a tick's when it has ended,
 * and a restore's as the difference that it made. So an entity may be gone again by the time that its spawn is told.
 */
public interface WorldListener {
    /** The components that the entity starts with are not told one by one. */
    default void spawned(long entity) {}

    default void despawned(long entity) {}

    default void added(long entity, ComponentType<?> type) {}

    default void removed(long entity, ComponentType<?> type) {}

    default void beforeTick() {}

    /** The world has met a symbol that it was not built with. Comes after each listener's {@link #beforeTick}, so no tick uses a symbol that has not been told. */
    default void learned(Symbol symbol) {}

    /** Comes after the tick's structural changes. */
    default void afterTick() {}

    /** Comes after the restore's structural changes. */
    default void afterRestore() {}
}
