package dev.tactus.ecs;

import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.recording.RecordedWorld;
import dev.tactus.ecs.internal.recording.RecordingWriter;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.ecs.tick.TickProbe;
import dev.tactus.ecs.tick.WorldListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link World}: it checks the caller, and passes each call on. */
@SuppressWarnings("try") // A turn is taken for what it does at both ends.
final class LiveWorld extends HostEntities {
    private final ThreadOwnership ownership = new ThreadOwnership();

    private final Metrics metrics;
    private final List<Plugin> plugins;
    private final int ticksPerSecond;
    private final InputQueue inputs;
    private final Timeline timeline;
    private final HostCall plainCall;
    private volatile @Nullable DominionView dominion;

    LiveWorld(StoreAssembler assembler) {
        super(assembler.store);
        WorldSpec spec = assembler.spec;

        metrics = new Metrics(spec);
        plugins = List.copyOf(spec.plugins);
        ticksPerSecond = spec.ticksPerSecond;
        inputs = new InputQueue(store, spec.inputs, spec.inputCapacity, spec.timedInputs);
        timeline = new Timeline(assembler, ownership, inputs, this);
        plainCall = new HostCall(ownership, timeline.listeners, null);
        // These get a world that is whole.
        spec.epilogues.forEach(factory -> timeline.afterEachTick(factory.apply(this)));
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
    public int advance(long elapsedNanos, BooleanSupplier done) {
        try (HostCall hostCall = hostCall()) {
            return timeline.advance(elapsedNanos, done);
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

    <T> T withRecordedWorld(Function<RecordedWorld, T> use) {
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

    @Override
    HostCall hostCall() {
        DominionView open = dominion;
        return (open == null || open.isClosed() ? plainCall : open.hostCall).take();
    }
}
