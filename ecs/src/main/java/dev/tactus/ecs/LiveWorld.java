package dev.tactus.ecs;

import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.hash.Mix;
import dev.tactus.ecs.internal.recording.RecordingWriter;
import dev.tactus.ecs.internal.recording.RecordedWorld;
import dev.tactus.ecs.internal.store.RecordAccess;
import dev.tactus.ecs.internal.view.Permissions;
import dev.tactus.ecs.internal.view.EntityAccess;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.TickProbe;
import dev.tactus.ecs.tick.WorldListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link World}: it checks the caller, and passes each call on. */
@SuppressWarnings("try") // A turn is taken for what it does at both ends.
final class LiveWorld extends EntityAccess implements World {
    private final ThreadOwnership ownership = new ThreadOwnership();
    private final HostQueries queries;
    private final Metrics metrics;
    private final List<Plugin> plugins;
    private final int ticksPerSecond;
    private final InputQueue inputs;
    private final Timeline timeline;
    private final HostCall plainTurn;
    private volatile @Nullable DominionView dominion;

    LiveWorld(StoreAssembler assembly) {
        super(assembly.store, Permissions.host(assembly.store.registry.size()));
        WorldSpec recipe = assembly.recipe;
        queries = new HostQueries(store, permissions);
        metrics = new Metrics(recipe);
        plugins = List.copyOf(recipe.plugins);
        ticksPerSecond = recipe.ticksPerSecond;
        inputs = new InputQueue(store, recipe.inputs, recipe.inputCapacity, recipe.timedInputs);
        timeline = new Timeline(assembly, ownership, inputs, this);
        plainTurn = new HostCall(ownership, timeline.listeners, null);
        ownership.release();
        timeline.scheduler.startThreads();
    }

    @Override
    protected void requireAccess() {
        ownership.require();
    }

    @Override
    public void step() {
        try (HostCall turn = turn()) {
            timeline.step();
        }
    }

    @Override
    public int advance(long elapsedNanos) {
        try (HostCall turn = turn()) {
            return timeline.advance(elapsedNanos);
        }
    }

    @Override
    public float interpolation() {
        try (HostCall turn = turn()) {
            return timeline.clock.fraction();
        }
    }

    @Override
    public long droppedTicks() {
        try (HostCall turn = turn()) {
            return timeline.clock.dropped();
        }
    }

    @Override
    public long tick() {
        try (HostCall turn = turn()) {
            return store.tick;
        }
    }

    @Override
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    @Override
    public long seed() {
        try (HostCall turn = turn()) {
            return store.seed;
        }
    }

    @Override
    public boolean offer(Record input) {
        ownership.requireOpen();
        return inputs.offer(input);
    }

    @Override
    public Commands.Values stage(EventType<?> input) {
        try (HostCall turn = turn()) {
            return inputs.stage(input);
        }
    }

    @Override
    public List<EventType<?>> inputTypes() {
        return inputs.types();
    }

    @Override
    public List<Control> controls() {
        return ControlsAndOverlays.controls(this, plugins);
    }

    @Override
    public boolean has(Resource<?> resource) {
        return store.resources.has(resource);
    }

    @Override
    public List<Resource<?>> assets() {
        return store.resources.ofKind(Resource.Kind.ASSET);
    }

    @Override
    public List<Overlay> overlays() {
        return ControlsAndOverlays.overlays(this, plugins);
    }

    @Override
    public List<Symbol> symbols() {
        try (HostCall turn = turn()) {
            return store.symbols.all().stream()
                    .sorted(Comparator.comparing(Symbol::name))
                    .toList();
        }
    }

    @Override
    public boolean isObserved(String metric) {
        return metrics.named(metric).observed();
    }

    @Override
    public long spawn(Record... components) {
        try (HostCall turn = turn()) {
            return RecordAccess.spawn(store, List.of(components));
        }
    }

    @Override
    public long spawn(Prefab prefab) {
        try (HostCall turn = turn()) {
            int id = store.prefabs.idForHost(prefab);
            return store.spawn(store.prefabs.blueprint(id), store.prefabs.nextKey(id));
        }
    }

    @Override
    public long spawn(Prefab prefab, Symbol group, int index) {
        try (HostCall turn = turn()) {
            long key = Mix.derive(Mix.name(group.name()), index);
            return store.spawn(store.prefabs.blueprint(store.prefabs.idForHost(prefab)), key);
        }
    }

    @Override
    public void despawn(long entity) {
        try (HostCall turn = turn()) {
            store.despawn(entity);
        }
    }

    @Override
    public int entityCount() {
        try (HostCall turn = turn()) {
            return store.index.alive();
        }
    }

    @Override
    public <T extends Record> T get(long entity, Component<T> type) {
        try (HostCall turn = turn()) {
            return RecordAccess.get(store, entity, type);
        }
    }

    @Override
    public <T extends Record> List<T> get(long entity, ListComponent<T> type) {
        try (HostCall turn = turn()) {
            return RecordAccess.items(store, entity, type);
        }
    }

    @Override
    public void set(long entity, Record component) {
        try (HostCall turn = turn()) {
            RecordAccess.set(store, entity, component);
        }
    }

    @Override
    public <T extends Record> void set(long entity, ListComponent<T> type, List<T> items) {
        try (HostCall turn = turn()) {
            RecordAccess.setItems(store, entity, type, items);
        }
    }

    @Override
    public boolean add(long entity, ComponentType<?> type) {
        try (HostCall turn = turn()) {
            return store.add(entity, store.registry.bind(type));
        }
    }

    @Override
    public boolean remove(long entity, ComponentType<?> type) {
        try (HostCall turn = turn()) {
            return store.remove(entity, store.registry.bind(type));
        }
    }

    @Override
    public Cursor query(Query query) {
        requireAccess();
        return queries.start(query);
    }

    @Override
    public long hash() {
        try (HostCall turn = turn()) {
            return timeline.archivist().hash();
        }
    }

    @Override
    public void save(Snapshot snapshot) {
        try (HostCall turn = turn()) {
            timeline.save(snapshot.image);
        }
    }

    @Override
    public void restore(Snapshot snapshot, List<Resource<?>> changed) {
        try (HostCall turn = turn()) {
            timeline.restore(snapshot.image, changed);
        }
    }

    @Override
    public Subscription listen(WorldListener listener) {
        try (HostCall turn = turn()) {
            return subscription(timeline.listeners.add(listener, false));
        }
    }

    @Override
    public Subscription record(Path file, Map<String, byte[]> attachments) throws IOException {
        try (HostCall turn = turn()) {
            RecordingWriter scribe = timeline.startRecording(file, attachments);
            return subscription(() -> timeline.stopRecording(scribe));
        }
    }

    @Override
    public ReasonLog keepReasons(int capacity) {
        try (HostCall turn = turn()) {
            return new RingReasonLog(capacity, this, timeline.scheduler);
        }
    }

    @Override
    public <T extends Record> Subscription onEvent(EventType<T> type, Consumer<T> consumer) {
        return listen(timeline.listeners.ofEvents(type, consumer));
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
        try (HostCall turn = turn()) {
            return metrics.all(this);
        }
    }

    @Override
    public double metric(String name) {
        try (HostCall turn = turn()) {
            return metrics.named(name).value().applyAsDouble(this);
        }
    }

    @Override
    public List<Metric> declaredMetrics() {
        return metrics.declared();
    }

    @Override
    public List<RecordType<?>> types() {
        return store.registry.types();
    }

    @Override
    public String schedule() {
        return timeline.scheduler.describe();
    }

    @Override
    public void attach(@Nullable TickProbe probe) {
        try (HostCall turn = turn()) {
            timeline.scheduler.attach(probe);
        }
    }

    @Override
    public void release() {
        try (HostCall turn = turn()) {
            ownership.release();
        }
    }

    @Override
    public void close() {
        if (ownership.isClosed()) {
            return;
        }
        turn().close(); // Refuses the wrong thread before anything has ended.
        DominionView open = dominion;
        if (open != null) {
            open.stopSchedulers();
        }
        try (HostCall turn = turn()) {
            ownership.close();
            timeline.listeners.removeAll();
            timeline.scheduler.close();
            if (open != null) {
                open.close();
            }
            timeline.stopRecording(null);
        }
    }

    <T> T onStage(Function<RecordedWorld, T> use) {
        try (HostCall turn = turn()) {
            return use.apply(timeline);
        }
    }

    private Subscription subscription(Runnable end) {
        return () -> {
            if (ownership.isClosed()) {
                return;
            }
            try (HostCall turn = turn()) {
                end.run();
            }
        };
    }

    private HostCall turn() {
        DominionView open = dominion;
        return (open == null || open.isClosed() ? plainTurn : open.turn).take();
    }
}
