package dev.tactus.ecs;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Scheduler;
import dev.tactus.ecs.data.Entities;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A world seen through Dominion's API. Its entities are the ones that the systems move. Records that the world knows
 * live in its columns and are read as copies; any other object is host state, which never affects a run.
 *
 * <p>Any thread may call it, except from inside a Tactus system. A call waits while the world ticks.
 */
public interface WorldDominion extends Dominion {
    /** Sets a component, and replaces the one of its class if the entity has it. This is how a record changes. */
    void set(Entity entity, Record component);

    /** The entity's handle in the world, or {@link Entities#NONE} if it is deleted or has never had a simulated record. */
    long handleOf(Entity entity);

    /**
     * The entity of a handle.
     *
     * @throws IllegalArgumentException if it is not alive
     */
    Entity entityOf(long handle);

    /** Lends the world to this thread, with all other users of this Dominion kept out, and returns the result. */
    <T extends @Nullable Object> T withWorld(Function<World, T> use);

    /**
     * A scheduler that advances the world before it runs its own systems: one tick for {@code tick()}, and by the time
     * that has passed for {@code tick(nanos)} and {@code tickAtFixedRate}. Of several, only the oldest does so.
     */
    @Override
    Scheduler createScheduler();

    /** A scheduler that runs only its own systems, for a host that steps the world itself. */
    Scheduler createPassiveScheduler();

    /**
     * Ends its schedulers. A world from {@link DominionFactory} is closed with it. Entities and results that were kept
     * can still be read, except for the simulated records of a world that goes on.
     */
    @Override
    void close();
}
