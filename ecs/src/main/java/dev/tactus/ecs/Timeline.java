package dev.tactus.ecs;

import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.internal.command.InputQueue;
import dev.tactus.ecs.internal.schedule.FixedStep;
import dev.tactus.ecs.internal.schedule.Options;
import dev.tactus.ecs.internal.schedule.Scheduler;
import dev.tactus.ecs.internal.snapshot.Archivist;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.internal.view.Right;
import dev.tactus.ecs.tick.WorldView;
import java.util.Set;
import java.util.stream.Collectors;

/** The calls that move a world through time: ticks, snapshots and its end. Listeners hear of each. */
final class Timeline {
    final FixedStep clock;
    final Scheduler scheduler;
    final Listeners listeners;

    private final Store store;
    private final Ownership ownership;
    private final Archivist archivist;

    /** Whether the last tick stopped half way. */
    private boolean broken;

    Timeline(Assembly assembly, Ownership ownership, InputQueue inputs, WorldView world) {
        Recipe recipe = assembly.recipe;
        this.store = assembly.store;
        this.ownership = ownership;
        clock = new FixedStep(recipe.ticksPerSecond, recipe.maxCatchUp);
        archivist = new Archivist(store, recipe.ticksPerSecond);
        Set<RecordType<?>> emitted = recipe.systems.stream()
                .flatMap(system -> system.granted(Right.EMIT).stream())
                .collect(Collectors.toSet());
        listeners = new Listeners(store, assembly.reserves.structuralChanges(), emitted);
        Options options = new Options(recipe.ticksPerSecond, recipe.threads, recipe.checked);
        scheduler = new Scheduler(store, assembly.ordering, assembly.reserves, inputs, options, world);
    }

    void step() {
        requireWhole();
        listeners.refuseInsideListener();
        listeners.beforeTick();
        ownership.startTick();
        broken = true;
        try {
            scheduler.step();
            broken = false;
        } finally {
            ownership.endTick();
        }
        listeners.afterTick();
    }

    int advance(long elapsedNanos) {
        requireWhole();
        listeners.refuseInsideListener();
        int due = clock.due(elapsedNanos);
        for (int i = 0; i < due && !ownership.isClosed(); i++) step();
        return due;
    }

    long hash() {
        return archivist.hash();
    }

    void save(Snapshot snapshot) {
        requireWhole();
        archivist.save(snapshot.image);
    }

    void restore(Snapshot snapshot) {
        listeners.refuseInsideListener();
        listeners.beforeRestore();
        archivist.restore(snapshot.image);
        broken = false;
        listeners.afterRestore();
    }

    private void requireWhole() {
        ownership.require();
        if (broken) {

            throw new IllegalStateException("Tick " + store.tick + " failed half way; restore a snapshot to go on.");
        }
    }
}
