package dev.tactus.ecs;

import dev.tactus.ecs.debug.Explanation;
import dev.tactus.ecs.internal.command.ReasonRing;
import dev.tactus.ecs.internal.schedule.Scheduler;
import java.util.List;
import java.util.function.LongPredicate;

/** A world's ring of reasons, as its host sees it. */
final class KeptReasons implements ReasonLog {
    final ReasonRing ring;
    private final LiveWorld world;
    private final Scheduler scheduler;

    KeptReasons(int capacity, LiveWorld world, Scheduler scheduler) {
        if (capacity < 1 || capacity > 1 << 24) {
            throw new IllegalArgumentException("a reason log holds 1 to " + (1 << 24) + " reasons, not " + capacity);
        }
        this.ring = new ReasonRing(capacity);
        this.world = world;
        this.scheduler = scheduler;
        scheduler.keepReasons(ring);
    }

    @Override
    public List<Explanation> about(long entity) {
        return read(subject -> subject == entity);
    }

    @Override
    public List<Explanation> all() {
        return read(subject -> true);
    }

    @Override
    public void clear() {
        world.requireAccess();
        ring.clear();
    }

    @Override
    public void close() {
        scheduler.stopKeeping(ring);
    }

    private List<Explanation> read(LongPredicate wanted) {
        return world.onStage(stage -> ring.read(
                wanted, stage.systems().stream().map(system -> system.name).toList(), stage.store().symbols));
    }
}
