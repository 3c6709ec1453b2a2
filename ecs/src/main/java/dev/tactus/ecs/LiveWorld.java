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
import dev.tactus.ecs.internal.recording.RecordedWorld;
import dev.tactus.ecs.internal.recording.RecordingWriter;
import dev.tactus.ecs.internal.store.RecordAccess;
import dev.tactus.ecs.internal.view.EntityAccess;
import dev.tactus.ecs.internal.view.Permissions;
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
    private final HostCall plainCall;
    private volatile @Nullable DominionView dominion;

    LiveWorld(StoreAssembler assembler) {
        super(assembler.store, Permissions.host(assembler.store.registry.size()));
        WorldSpec spec = assembler.spec;
        queries = new HostQueries(store, permissions);
        metrics = new Metrics(spec);
        plugins = List.copyOf(spec.plugins);
        ticksPerSecond = spec.ticksPerSecond;
        inputs = new InputQueue(store, spec.inputs, spec.inputCapacity, spec.timedInputs);
        timeline = new Timeline(assembler, ownership, inputs, this);
        plainCall = new HostCall(ownership, timeline.listeners, null);
        ownership.release();
        timeline.scheduler.startThreads();
    }

    @Override
    protected void requireAccess() {
        ownership.require();
    }

    @Override
    public void step() {
        try (HostCall hostCall = hostCall()) {
            timeline.step();
        }
    }

    @Override
    public int advance(long elapsedNanos) {
        try (HostCall hostCall = hostCall()) {
            return timeline.advance(elapsedNanos);
        }
    }

    @Override
    public float interpolation() {
        try (HostCall hostCall = hostCall()) {
            return timeline.clock.fraction();
        }
    }

    @Override
    public long droppedTicks() {
        try (HostCall hostCall = hostCall()) {
            return timeline.clock.dropped();
        }
    }

    @Override
    public long tick() {
        try (HostCall hostCall = hostCall()) {
            return store.tick;
        }
    }

    @Override
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    @Override
    public long seed() {
        try (HostCall hostCall = hostCall()) {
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
        try (HostCall hostCall = hostCall()) {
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
        try (HostCall hostCall = hostCall()) {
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
        try (HostCall hostCall = hostCall()) {
            return RecordAccess.spawn(store, List.of(components));
        }
    }

    @Override
    public long spawn(Prefab prefab) {
        try (HostCall hostCall = hostCall()) {
            int id = store.prefabs.idForHost(prefab);
            return store.spawn(store.prefabs.boundPrefab(id), store.prefabs.nextKey(id));
        }
    }

    @Override
    public long spawn(Prefab prefab, Symbol group, int index) {
        try (HostCall hostCall = hostCall()) {
            long key = Mix.derive(Mix.name(group.name()), index);
            return store.spawn(store.prefabs.boundPrefab(store.prefabs.idForHost(prefab)), key);
        }
    }

    @Override
    public void despawn(long entity) {
        try (HostCall hostCall = hostCall()) {
            store.despawn(entity);
        }
    }

    @Override
    public int entityCount() {
        try (HostCall hostCall = hostCall()) {
            return store.index.alive();
        }
    }

    @Override
    public <T extends Record> T get(long entity, Component<T> type) {
        try (HostCall hostCall = hostCall()) {
            return RecordAccess.get(store, entity, type);
        }
    }

    @Override
    public <T extends Record> List<T> get(long entity, ListComponent<T> type) {
        try (HostCall hostCall = hostCall()) {
            return RecordAccess.items(store, entity, type);
        }
    }

    @Override
    public void set(long entity, Record component) {
        try (HostCall hostCall = hostCall()) {
            RecordAccess.set(store, entity, component);
        }
    }

    @Override
    public <T extends Record> void set(long entity, ListComponent<T> type, List<T> items) {
        try (HostCall hostCall = hostCall()) {
            RecordAccess.setItems(store, entity, type, items);
        }
    }

    @Override
    public boolean add(long entity, ComponentType<?> type) {
        try (HostCall hostCall = hostCall()) {
            return store.add(entity, store.registry.bind(type));
        }
    }

    @Override
    public boolean remove(long entity, ComponentType<?> type) {
        try (HostCall hostCall = hostCall()) {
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
        try (HostCall hostCall = hostCall()) {
            return timeline.snapshotter().hash();
        }
    }

    @Override
    public void save(Snapshot snapshot) {
        try (HostCall hostCall = hostCall()) {
            timeline.save(snapshot.image);
        }
    }

    @Override
    public void restore(Snapshot snapshot, List<Resource<?>> changed) {
        try (HostCall hostCall = hostCall()) {
            timeline.restore(snapshot.image, changed);
        }
    }

    @Override
    public Subscription listen(WorldListener listener) {
        try (HostCall hostCall = hostCall()) {
            return subscription(timeline.listeners.add(listener, false));
        }
    }

    @Override
    public Subscription record(Path file, Map<String, byte[]> attachments) throws IOException {
        try (HostCall hostCall = hostCall()) {
            RecordingWriter recorder = timeline.startRecording(file, attachments);
            return subscription(() -> timeline.stopRecording(recorder));
        }
    }

    @Override
    public ReasonLog keepReasons(int capacity) {
        try (HostCall hostCall = hostCall()) {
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
        try (HostCall hostCall = hostCall()) {
            return metrics.all(this);
        }
    }

    @Override
    public double metric(String name) {
        try (HostCall hostCall = hostCall()) {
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
        try (HostCall hostCall = hostCall()) {
            timeline.scheduler.attach(probe);
        }
    }

    @Override
    public void release() {
        try (HostCall hostCall = hostCall()) {
            ownership.release();
        }
    }

    @Override
    public void close() {
        if (ownership.isClosed()) {
            return;
        }
        hostCall().close(); // Refuses the wrong thread before anything has ended.
        DominionView open = dominion;
        if (open != null) {
            open.stopSchedulers();
        }
        try (HostCall hostCall = hostCall()) {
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
        try (HostCall hostCall = hostCall()) {
            return use.apply(timeline);
        }
    }

    private Subscription subscription(Runnable end) {
        return () -> {
            if (ownership.isClosed()) {
                return;
            }
            try (HostCall hostCall = hostCall()) {
                end.run();
            }
        };
    }

    private HostCall hostCall() {
        DominionView open = dominion;
        return (open == null || open.isClosed() ? plainCall : open.hostCall).take();
    }
}
