package dev.tactus.ecs;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.schedule.FixedStep;
import dev.tactus.ecs.internal.schedule.Options;
import dev.tactus.ecs.internal.schedule.Scheduler;
import dev.tactus.ecs.internal.snapshot.Archivist;
import dev.tactus.ecs.internal.store.Blueprint;
import dev.tactus.ecs.internal.store.Records;
import dev.tactus.ecs.internal.view.Permissions;
import dev.tactus.ecs.internal.view.QueryCursor;
import dev.tactus.ecs.internal.view.View;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.TickProbe;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link World}: it checks the caller, and passes each call on. */
final class LiveWorld extends View implements World {
    private final Ownership ownership = new Ownership();
    private final Map<Query, QueryCursor> cursors = new HashMap<>();
    private final Map<String, ToDoubleFunction<World>> metrics;
    private final int ticksPerSecond;
    private final FixedStep clock;
    private final InputQueue inputs;
    private final Archivist archivist;
    private final Scheduler scheduler;

    /** Whether the last tick stopped half way. */
    private boolean broken;

    LiveWorld(Assembly assembly) {
        super(assembly.store, Permissions.host(assembly.store.registry.size()));
        Recipe recipe = assembly.recipe;
        metrics = new LinkedHashMap<>(recipe.metrics);
        ticksPerSecond = recipe.ticksPerSecond;
        clock = new FixedStep(ticksPerSecond, recipe.maxCatchUp);
        inputs = new InputQueue(store, recipe.inputs, recipe.inputCapacity);
        archivist = new Archivist(store, ticksPerSecond);
        Options options = new Options(ticksPerSecond, recipe.threads, recipe.checked);
        scheduler = new Scheduler(store, assembly.ordering, assembly.reserves, inputs, options, this);
        ownership.release();
        scheduler.startThreads();
    }

    @Override
    protected void requireAccess() {
        ownership.require();
    }

    @Override
    public void step() {
        requireWhole();
        ownership.startTick();
        broken = true;
        try {
            scheduler.step();
            broken = false;
        } finally {
            ownership.endTick();
        }
    }

    @Override
    public int advance(long elapsedNanos) {
        requireWhole();
        int due = clock.due(elapsedNanos);
        for (int i = 0; i < due; i++) step();
        return due;
    }

    @Override
    public float interpolation() {
        requireAccess();
        return clock.fraction();
    }

    @Override
    public long droppedTicks() {
        requireAccess();
        return clock.dropped();
    }

    @Override
    public long tick() {
        requireAccess();
        return store.tick;
    }

    @Override
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    @Override
    public long seed() {
        requireAccess();
        return store.seed;
    }

    @Override
    public boolean offer(Record input) {
        ownership.requireOpen();
        return inputs.offer(input);
    }

    @Override
    public long spawn(Record... components) {
        requireAccess();
        Blueprint blueprint = new Blueprint(Symbol.NONE, List.of(), List.of(components), store);
        return store.spawn(blueprint, store.prefabs.nextKey(store.prefabs.size()));
    }

    @Override
    public long spawn(Prefab prefab) {
        requireAccess();
        int id = store.prefabs.idOf(prefab);
        return store.spawn(store.prefabs.blueprint(id), store.prefabs.nextKey(id));
    }

    @Override
    public long spawn(Prefab prefab, Symbol group, int index) {
        requireAccess();
        return store.spawn(
                store.prefabs.blueprint(store.prefabs.idOf(prefab)), Mix.derive(Mix.name(group.name()), index));
    }

    @Override
    public void despawn(long entity) {
        requireAccess();
        store.despawn(entity);
    }

    @Override
    public int entityCount() {
        requireAccess();
        return store.index.alive();
    }

    @Override
    public <T extends Record> T get(long entity, Component<T> type) {
        requireAccess();
        return Records.get(store, entity, type);
    }

    @Override
    public <T extends Record> List<T> get(long entity, ListComponent<T> type) {
        requireAccess();
        return Records.items(store, entity, type);
    }

    @Override
    public void set(long entity, Record component) {
        requireAccess();
        Records.set(store, entity, component);
    }

    @Override
    public <T extends Record> void set(long entity, ListComponent<T> type, List<T> items) {
        requireAccess();
        Records.setItems(store, entity, type, items);
    }

    @Override
    public boolean add(long entity, ComponentType<?> type) {
        requireAccess();
        return store.add(entity, store.registry.bind(type));
    }

    @Override
    public boolean remove(long entity, ComponentType<?> type) {
        requireAccess();
        return store.remove(entity, store.registry.bind(type));
    }

    @Override
    public Cursor query(Query query) {
        requireAccess();
        QueryCursor cursor = cursors.get(query);
        if (cursor == null) {
            cursor = new QueryCursor(store, permissions, query);
            cursors.put(query, cursor);
        }
        return cursor.restart();
    }

    @Override
    public long hash() {
        requireAccess();
        return archivist.hash();
    }

    @Override
    public void save(Snapshot snapshot) {
        requireWhole();
        archivist.save(snapshot.image);
    }

    @Override
    public void restore(Snapshot snapshot) {
        requireAccess();
        archivist.restore(snapshot.image);
        broken = false;
    }

    @Override
    public Map<String, Double> metrics() {
        requireAccess();
        Map<String, Double> values = new LinkedHashMap<>();
        metrics.forEach((name, metric) -> values.put(name, metric.applyAsDouble(this)));
        return values;
    }

    @Override
    public String schedule() {
        return scheduler.describe();
    }

    @Override
    public void attach(@Nullable TickProbe probe) {
        requireAccess();
        scheduler.attach(probe);
    }

    @Override
    public void release() {
        ownership.release();
    }

    @Override
    public void close() {
        if (ownership.close()) scheduler.close();
    }

    private void requireWhole() {
        requireAccess();
        if (broken) {

            throw new IllegalStateException("Tick " + store.tick + " failed half way; restore a snapshot to go on.");
        }
    }
}
