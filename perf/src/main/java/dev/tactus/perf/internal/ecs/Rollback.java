package dev.tactus.perf.internal.ecs;

import dev.tactus.ecs.Snapshot;
import dev.tactus.perf.internal.work.Workload;

/** Saves the world of the {@code iterate} case, and restores it. The outcome is the size of its snapshot. */
final class Rollback implements Workload {
    private final TactusMovers movers = new TactusMovers(Movers.COUNT, 1);
    private final Snapshot snapshot = new Snapshot();

    Rollback() {
        movers.churned();
    }

    @Override
    public void run() {
        movers.world.save(snapshot);
        movers.world.restore(snapshot);
    }

    @Override
    public double outcome() {
        return (double) snapshot.sizeBytes();
    }

    @Override
    public void close() {
        movers.close();
    }
}
