package dev.tactus.ecs;

import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.plan.SystemDeclaration;
import dev.tactus.ecs.internal.recording.RecordedWorld;
import dev.tactus.ecs.internal.recording.RecordingWriter;
import dev.tactus.ecs.internal.schedule.FixedStep;
import dev.tactus.ecs.internal.schedule.Scheduler;
import dev.tactus.ecs.internal.schedule.SchedulerOptions;
import dev.tactus.ecs.internal.schedule.TickObserver;
import dev.tactus.ecs.internal.snapshot.SnapshotImage;
import dev.tactus.ecs.internal.snapshot.Snapshotter;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.view.Permission;
import dev.tactus.ecs.migration.Changes;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.SystemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The calls that move a world through time: ticks, snapshots and recordings. Listeners hear of each. */
final class Timeline implements RecordedWorld {
    final FixedStep clock;
    final Scheduler scheduler;
    final Listeners listeners;
    private final Store store;
    private final ThreadOwnership ownership;
    private final Snapshotter snapshotter;
    private final List<SystemDeclaration> systems;
    private final List<Runnable> epilogues = new ArrayList<>();
    private final Runnable epilogue = this::runEpilogues;
    private final Consumer<Changes> rebuild;
    private @Nullable RecordingWriter recorder;

    /** Whether the last tick stopped half way. */
    private boolean broken;

    Timeline(StoreAssembler assembler, ThreadOwnership ownership, InputQueue inputs, World world) {
        WorldSpec spec = assembler.spec;
        this.store = assembler.store;
        this.ownership = ownership;
        systems = assembler.ordering.systems();
        clock = new FixedStep(spec.ticksPerSecond, spec.maxCatchUp);
        snapshotter = new Snapshotter(store, spec.ticksPerSecond, spec.migrations);
        List<BiConsumer<World, Changes>> rebuilds = spec.rebuilds;
        rebuild = changes -> rebuilds.forEach(step -> step.accept(world, changes));
        Set<RecordType<?>> onlyInputs = new HashSet<>(spec.inputs);
        for (SystemDeclaration system : spec.systems) {
            onlyInputs.removeAll(system.granted(Permission.EMIT));
            onlyInputs.removeAll(system.granted(Permission.SCHEDULE));
        }
        listeners = new Listeners(store, assembler.reserves.structuralChanges(), onlyInputs);
        SchedulerOptions options = new SchedulerOptions(spec.ticksPerSecond, spec.threads, spec.checked);
        scheduler =
                new Scheduler(store, assembler.ordering, assembler.reserves, assembler.watches, inputs, options, world);
    }

    void afterEachTick(Runnable step) {
        epilogues.add(step);
    }

    private void runEpilogues() {
        for (int i = 0; i < epilogues.size(); i++) epilogues.get(i).run();
    }

    void step() {
        runTick(null);
    }

    @Override
    public void step(TickObserver observer) {
        if (recorder != null) throw new IllegalStateException("This world is being recorded; replay in another.");
        runTick(observer);
    }

    int advance(long elapsedNanos, BooleanSupplier done) {
        requireWhole();
        listeners.refuseInsideListener();
        int due = clock.due(elapsedNanos);
        int ran = 0;
        for (; ran < due && !ownership.isClosed() && !done.getAsBoolean(); ran++) step();
        return ran;
    }

    void save(SnapshotImage image) {
        requireWhole();
        snapshotter.save(image);
    }

    @Override
    public void restore(SnapshotImage image, List<Resource<?>> mayDiffer) {
        listeners.refuseInsideListener();
        listeners.beforeRestore();
        Changes changes = snapshotter.restore(image, mayDiffer);
        boolean wasBroken = broken;
        broken = false;
        scheduler.reasons().forget();
        listeners.afterRestore();
        if (!changes.isEmpty()) rebuildOrUndo(changes, wasBroken);
    }

    private void rebuildOrUndo(Changes changes, boolean wasBroken) {
        try {
            rebuild.accept(changes);
        } catch (RuntimeException refused) {
            listeners.beforeRestore();
            snapshotter.undoRestore();
            broken = wasBroken;
            listeners.afterRestore();
            String cause = refused instanceof SnapshotException ? refused.getMessage() : refused.toString();
            throw new SnapshotException("cannot restore the snapshot: " + cause, refused);
        }
    }

    RecordingWriter startRecording(Path file, Map<String, byte[]> attachments) throws IOException {
        requireWhole();
        if (recorder != null) {
            throw new IllegalStateException("This world is being recorded; close that recording first.");
        }
        recorder = new RecordingWriter(this, file, attachments, Release.name());
        return recorder;
    }

    /** Ends this recording if it is still going, or with null whichever is. */
    void stopRecording(@Nullable RecordingWriter which) {
        RecordingWriter ending = recorder;
        if (ending == null || (which != null && !which.equals(ending))) return;
        recorder = null;
        try {
            ending.finish(!broken);
        } catch (IOException failure) {
            throw new UncheckedIOException("the recording is incomplete: " + failure.getMessage(), failure);
        }
    }

    @Override
    public Store store() {
        return store;
    }

    @Override
    public List<SystemDeclaration> systems() {
        return systems;
    }

    @Override
    public Snapshotter snapshotter() {
        return snapshotter;
    }

    private void runTick(@Nullable TickObserver replayer) {
        requireWhole();
        listeners.refuseInsideListener();
        listeners.beforeTick();
        TickObserver observer =
                replayer != null ? replayer : recorder; // A listener may have started or ended a recording.
        if (observer != null) observer.beforeTick();
        broken = true;
        try {
            runSystems(observer);
            listeners.holdBack(epilogue);
            store.clock.advance();
            scheduler.endTick();
            broken = false;
        } catch (RuntimeException failure) {
            if (observer != null) observer.tickFailed(failure instanceof SystemException named ? named.system() : "");
            throw failure;
        }
        if (observer != null) observer.afterTick();
        listeners.afterTick();
    }

    private void runSystems(@Nullable TickObserver observer) {
        ownership.startTick();
        try {
            scheduler.step(observer);
        } finally {
            ownership.endTick();
        }
    }

    private void requireWhole() {
        ownership.require();
        if (broken) {
            throw new IllegalStateException("Tick " + store.tick + " failed half way; restore a snapshot to go on.");
        }
    }
}
