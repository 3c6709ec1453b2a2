package dev.tactus.ecs;

import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.TickProbe;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.ecs.tick.WorldView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A simulation that advances in fixed ticks. The same builder calls, seed and inputs give the same {@link #hash()} at
 * every tick, for any number of threads.
 *
 * <p>A world belongs to one thread at a time, and is used only between ticks. The first thread to use it owns it until
 * {@link #release()}. Only {@link #offer} is for any thread at any time.
 */
public interface World extends WorldView, AutoCloseable {
    static WorldBuilder builder() {
        return new WorldBuilder();
    }

    /**
     * Runs one tick.
     *
     * @throws SystemException if a system throws
     */
    void step();

    /**
     * Runs the ticks that have come due, and returns how many. There is no drift: 60 Hz gives 60 ticks for each second
     * passed in, however it is cut up. Ticks beyond {@link WorldBuilder#maxCatchUp} are dropped.
     */
    default int advance(long elapsedNanos) {
        return advance(elapsedNanos, () -> false);
    }

    /**
     * Like {@link #advance(long)}, but asks {@code done} before each tick, so that a run ends at the same tick however
     * late the host is. The ticks that it then leaves out are not owed.
     */
    int advance(long elapsedNanos, BooleanSupplier done);

    /** How far {@link #advance} has come towards the next tick, from 0 up to but without 1. */
    float interpolation();

    /** How many ticks {@link #advance} has dropped. */
    long droppedTicks();

    /** How many ticks have run. */
    long tick();

    int ticksPerSecond();

    long seed();

    /**
     * Any thread. Queues an input, which all systems see as an event in the next tick to start. Returns false, and
     * changes nothing, when the queue is full.
     */
    boolean offer(Record input);

    /**
     * Like {@link #offer}, for the world's own thread and without allocating. The input starts with its defaults, and its values are not checked. It is
     * seen in the next tick, ahead of those that are offered.
     */
    Commands.Values stage(EventType<?> input);

    /** The types that it takes as inputs. */
    List<EventType<?>> inputTypes();

    /** What a game master can change, in the order of the console's panel. Each makes an input for {@link #offer}. */
    List<Control> controls();

    /** What its plugins draw in the viewer. */
    List<Overlay> overlays();

    /** Whether it was given a resource, or a plugin installed it. */
    boolean has(Resource<?> resource);

    /** The keys of its assets, such as the map, in the order of their names. */
    List<Resource<?>> assets();

    /** The symbols that it knows, by name. */
    List<Symbol> symbols();

    /** Spawns an entity of these components and list items. This allocates; spawning a prefab does not. */
    long spawn(Record... components);

    /** Spawns a prefab. Its random key comes from the prefab's name, and how many of it the host has spawned so. */
    long spawn(Prefab prefab);

    /** Spawns a prefab once for each element, and puts the handles there. The result is that of so many single calls. */
    void spawn(Prefab prefab, long[] into);

    /** Spawns a prefab whose random key comes from this group and index alone. */
    long spawn(Prefab prefab, Symbol group, int index);

    /** Removes a living entity at once, and makes its handle stale. */
    void despawn(long entity);

    int entityCount();

    /** A copy of the entity's component. */
    <T extends Record> T get(long entity, Component<T> type);

    /** A copy of the entity's list. */
    <T extends Record> List<T> get(long entity, ListComponent<T> type);

    /** Sets a component, and adds it first if the entity lacks it. */
    void set(long entity, Record component);

    /** Replaces a list, and adds it first if the entity lacks it. */
    <T extends Record> void set(long entity, ListComponent<T> type, List<T> items);

    /** Adds a component with its defaults. Returns false, and changes nothing, if the entity has it. */
    boolean add(long entity, ComponentType<?> type);

    /** Returns false if the entity lacks the component. */
    boolean remove(long entity, ComponentType<?> type);

    /**
     * Switches a component that the entity must have on or off. Its row stays where it is and keeps its values, but queries
     * and {@link #has} take it for absent. Returns false if it was so already.
     */
    boolean switchTo(long entity, ComponentType<?> type, boolean on);

    /** A digest of all that affects the future. It does not allocate, and reads only what was written since the last one. */
    long hash();

    /** Overwrites the snapshot with the world's state. Once the snapshot is large enough, this does not allocate. */
    void save(Snapshot snapshot);

    /**
     * Goes back, or forward, to a snapshot of this world or of one that was built alike. One of earlier code is migrated.
     * Handles issued after the snapshot become void. Inputs that are still queued stay queued.
     *
     * @throws SnapshotException if it does not fit; the world is then as it was
     */
    default void restore(Snapshot snapshot) {
        restore(snapshot, List.of());
    }

    /** Like {@link #restore(Snapshot)}, where these assets may have changed since, such as the map. */
    void restore(Snapshot snapshot, List<Resource<?>> changed);

    /**
     * Records the run from here on: its inputs, each change that the host makes in any way, and a hash of each tick. A
     * thread of the recording's own writes the file, so no tick waits for the disk. Closing the subscription or the
     * world ends it, and throws {@link UncheckedIOException} if not all could be written.
     *
     * @param attachments whatever is needed to build this world again, for {@link Recording#attachments()}
     */
    Subscription record(Path file, Map<String, byte[]> attachments) throws IOException;

    /** Keeps the latest reasons that systems give with {@link Tick#explain}. Logs do not affect each other. */
    ReasonLog keepReasons(int capacity);

    /** Tells a listener of ticks, restores and structural changes from now on. */
    Subscription listen(WorldListener listener);

    /**
     * Hands over each event of a type as a record, after the tick that emitted it, so that none is missed when
     * {@link #advance} runs several. To read them without allocating, use {@link #events} in a listener.
     */
    <T extends Record> Subscription onEvent(EventType<T> type, Consumer<T> consumer);

    /**
     * This world through Dominion's API. It is the same object until that is closed. While it is open, each method
     * declared here keeps its other threads out. Those of {@link WorldView} do not, so if such threads change simulated
     * records, call those in a listener or through {@link WorldDominion#withWorld}.
     */
    WorldDominion dominion();

    /** The current value of each metric, in the order in which they were declared. */
    Map<String, Double> metrics();

    /** The current value of one metric. */
    double metric(String name);

    /** What each metric means, in the same order. */
    List<Metric> declaredMetrics();

    default List<String> metricNames() {
        return declaredMetrics().stream().map(Metric::name).toList();
    }

    /** Whether a metric reads an observer, so that nothing in the simulation may depend on it. */
    boolean isObserved(String metric);

    /** Each record type that the world knows, in the order of their names. */
    List<RecordType<?>> types();

    /** The systems in running order, a line for each with its phase. */
    String schedule();

    /** Sets the one probe that watches ticks, or with null removes it. */
    void attach(@Nullable TickProbe probe);

    /** Gives the world up, so that the next thread to use it becomes its owner. */
    void release();

    /** Ends the world's threads and its Dominion. Closing twice does no harm. */
    @Override
    void close();
}
