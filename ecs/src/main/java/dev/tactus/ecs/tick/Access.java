package dev.tactus.ecs.tick;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.resource.Resource;

/**
 * What a system declares. It selects a row system's rows, tells the scheduler which systems may overlap, and reserves
 * room for changes. Using anything that is not declared throws.
 */
public interface Access {
    /** Reads these. A row system runs on the entities that have them. */
    Access reads(ComponentType<?>... types);

    Access reads(EventType<?> type);

    Access reads(Resource<?> resource);

    /** Reads and writes these. A row system runs on the entities that have them. */
    Access writes(ComponentType<?>... types);

    /** Not for row systems, whose parts run at the same time. */
    Access writes(Resource<?> resource);

    /** A row system runs only on entities that have these, though it does not read them. */
    Access with(ComponentType<?>... types);

    /** A row system leaves out entities that have any of these. */
    Access without(ComponentType<?>... types);

    /** A row system reads these, or writes them if so declared, where {@link Rows#has} finds them. */
    Access optional(ComponentType<?>... types);

    /** Reads these on any entity, by handle. A row system cannot look up what it writes. */
    Access looksUp(ComponentType<?>... types);

    /** Walks this query with {@link Tick#query}, and looks up its required and optional components. */
    Access queries(Query query);

    /** Like {@link #queries}, for a serial system that has nothing to do while no entity has the query's components. It is then skipped. */
    Access needs(Query query);

    /** Asks {@link Tick#added}, {@link Tick#changed} or {@link Tick#removed} about these. */
    Access watches(Component<?>... types);

    /** A row system watches and reads these, and runs only on the rows that {@link Tick#changed} has for any of them. */
    Access changed(Component<?>... types);

    /** Like {@link #changed}, for the rows of {@link Tick#added}. */
    Access added(Component<?>... types);

    /** Gets working memory of its own on each thread, with {@link Tick#scratch}. */
    Access uses(Scratch<?> scratch);

    Access emits(EventType<?> type);

    /** Starts or cancels {@link Timers} of this event. It reserves as many waiting timers as it does changes in a tick. */
    Access schedules(EventType<?> type);

    /** Spawns this prefab, and may edit its components. */
    Access spawns(Prefab prefab);

    Access despawns();

    /**
     * Reserves tables for the entities that the system selects by its rows or queries, or for all if it has neither,
     * and for those that have a component that it looks up.
     */
    Access adds(ComponentType<?>... types);

    /** Reserves tables as {@link #adds} does. */
    Access removes(ComponentType<?>... types);

    /** Switches these on or off with {@link Commands#switchTo}. */
    Access switches(ComponentType<?>... types);

    /** Changes these by command: {@link Commands#edit} and {@link Commands#append}. */
    Access edits(ComponentType<?>... types);

    /**
     * Reserves room for this many of each declared event and command in a tick. The default is one for each reserved
     * entity that the system selects.
     */
    Access changesPerTick(int count);

    /** Like {@link #changesPerTick}, for each reserved entity that the system selects. */
    Access changesPerEntity(int count);

    /** The fewest rows that are worth another thread's time: 1024, unless a costly system says fewer. */
    Access grain(int rows);

    /** Runs before the named system, which must not be in an earlier phase. */
    Access before(String system);

    /** Runs after the named system, which must not be in a later phase. */
    Access after(String system);

    /** Runs before the other systems of its phase. In the input phase, it then sees the world as the last tick left it. */
    Access first();
}
