package dev.tactus.ecs;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.dominion.Gate;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.store.EventQueue;
import dev.tactus.ecs.internal.store.Records;
import dev.tactus.ecs.internal.view.Permissions;
import dev.tactus.ecs.internal.view.QueryCursor;
import dev.tactus.ecs.internal.view.View;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.TickProbe;
import dev.tactus.ecs.tick.WorldListener;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link World}: it checks the caller, and passes each call on. */
final class LiveWorld extends View implements World {
    private final Ownership ownership = new Ownership();
    private final Map<Query, QueryCursor> cursors = new HashMap<>();
    private final Map<String, ToDoubleFunction<World>> metrics;
    private final int ticksPerSecond;
    private final InputQueue inputs;
    private final Timeline timeline;
    private volatile @Nullable DominionView dominion;

    LiveWorld(Assembly assembly) {
        super(assembly.store, Permissions.host(assembly.store.registry.size()));
        Recipe recipe = assembly.recipe;
        metrics = new LinkedHashMap<>(recipe.metrics);
        ticksPerSecond = recipe.ticksPerSecond;
        inputs = new InputQueue(store, recipe.inputs, recipe.inputCapacity, recipe.timedInputs);
        timeline = new Timeline(assembly, ownership, inputs, this);
        ownership.release();
        timeline.scheduler.startThreads();
    }

    @Override
    protected void requireAccess() {
        ownership.require();
    }

    @Override
    public void step() {
        Gate gate = enterDominion();
        try {
            timeline.step();
        } finally {
            leave(gate);
        }
    }

    @Override
    public int advance(long elapsedNanos) {
        Gate gate = enterDominion();
        try {
            return timeline.advance(elapsedNanos);
        } finally {
            leave(gate);
        }
    }

    @Override
    public float interpolation() {
        requireAccess();
        return timeline.clock.fraction();
    }

    @Override
    public long droppedTicks() {
        requireAccess();
        return timeline.clock.dropped();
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
        return told(Records.spawn(store, List.of(components)));
    }

    @Override
    public long spawn(Prefab prefab) {
        requireAccess();
        int id = store.prefabs.idOf(prefab);
        return told(store.spawn(store.prefabs.blueprint(id), store.prefabs.nextKey(id)));
    }

    @Override
    public long spawn(Prefab prefab, Symbol group, int index) {
        requireAccess();
        return told(store.spawn(
                store.prefabs.blueprint(store.prefabs.idOf(prefab)), Mix.derive(Mix.name(group.name()), index)));
    }

    @Override
    public void despawn(long entity) {
        requireAccess();
        store.despawn(entity);
        timeline.listeners.tellChanges();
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
        timeline.listeners.tellChanges();
    }

    @Override
    public <T extends Record> void set(long entity, ListComponent<T> type, List<T> items) {
        requireAccess();
        Records.setItems(store, entity, type, items);
        timeline.listeners.tellChanges();
    }

    @Override
    public boolean add(long entity, ComponentType<?> type) {
        requireAccess();
        return told(store.add(entity, store.registry.bind(type)));
    }

    @Override
    public boolean remove(long entity, ComponentType<?> type) {
        requireAccess();
        return told(store.remove(entity, store.registry.bind(type)));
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
        Gate gate = enterDominion();
        try {
            return timeline.hash();
        } finally {
            leave(gate);
        }
    }

    @Override
    public void save(Snapshot snapshot) {
        Gate gate = enterDominion();
        try {
            timeline.save(snapshot);
        } finally {
            leave(gate);
        }
    }

    @Override
    public void restore(Snapshot snapshot) {
        Gate gate = enterDominion();
        try {
            timeline.restore(snapshot);
        } finally {
            leave(gate);
        }
    }

    @Override
    public Subscription listen(WorldListener listener) {
        requireAccess();
        Runnable remove = timeline.listeners.add(listener, false);
        return () -> {
            if (!ownership.isClosed()) requireAccess();
            remove.run();
        };
    }

    @Override
    public <T extends Record> Subscription onEvent(EventType<T> type, Consumer<T> consumer) {
        EventQueue queue = store.registry.bind(type).queue();
        return listen(new WorldListener() {
            @Override
            public void afterTick() {
                if (queue.size() > 0) Records.events(store, type, queue).forEach(consumer);
            }
        });
    }

    @Override
    public WorldDominion dominion() {
        DominionView open = dominion;
        return open != null && !open.isClosed() ? open : openDominion(DominionView.DEFAULT_NAME, false);
    }

    WorldDominion openDominion(String name, boolean ownsWorld) {
        requireAccess();
        DominionView view = new DominionView(name, this, store, timeline, ownership, ownsWorld);
        dominion = view;
        return view;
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
        return timeline.scheduler.describe();
    }

    @Override
    public void attach(@Nullable TickProbe probe) {
        requireAccess();
        timeline.scheduler.attach(probe);
    }

    @Override
    public void release() {
        ownership.release();
    }

    @Override
    public void close() {
        if (ownership.isClosed()) return;
        DominionView open = dominion;
        if (open != null) open.stopSchedulers();
        Gate gate = enterDominion();
        try {
            ownership.close();
            timeline.scheduler.close();
            if (open != null) open.close();
        } finally {
            leave(gate);
        }
    }

    /** Tells listeners of a change that the host has just made, and passes its result on. */
    private long told(long result) {
        timeline.listeners.tellChanges();
        return result;
    }

    private boolean told(boolean result) {
        timeline.listeners.tellChanges();
        return result;
    }

    /** Keeps the threads of an open Dominion out. A world without one takes no lock at all. */
    private @Nullable Gate enterDominion() {
        DominionView open = dominion;
        if (open == null || open.isClosed()) return null;
        open.gate.enter();
        return open.gate;
    }

    private static void leave(@Nullable Gate gate) {
        if (gate != null) gate.leave();
    }
}
