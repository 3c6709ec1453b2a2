package dev.tactus.ecs;

import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.debug.Explanation;
import dev.tactus.ecs.internal.command.ReasonRing;
import dev.tactus.ecs.internal.schedule.Scheduler;
import java.util.List;
import java.util.function.LongPredicate;

/** The {@link ReasonLog} that a host reads, backed by a ring buffer. */
final class RingReasonLog implements ReasonLog {
    /** A larger log takes the rest of its memory as it fills. */
    private static final int RESERVED = 1 << 15;

    final ReasonRing ring;
    private final LiveWorld world;
    private final Scheduler scheduler;

    RingReasonLog(int capacity, LiveWorld world, Scheduler scheduler) {
        if (capacity < 1 || capacity > 1 << 24) {
            throw new IllegalArgumentException("a reason log holds 1 to " + (1 << 24) + " reasons, not " + capacity);
        }
        this.ring = new ReasonRing(capacity);
        ring.grow(Math.min(capacity, RESERVED));
        this.world = world;
        this.scheduler = scheduler;
        scheduler.reasons().add(ring);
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
    public void visit(Visitor visitor) {
        world.requireAccess();
        for (int i = 0; i < ring.size(); i++) {
            Reason.Values values = visitor.reason(ring.tickOf(i), ring.subjectOf(i), ring.reasonOf(i));
            if (values != null) {
                ring.tellValues(i, values);
            }
        }
    }

    @Override
    public void clear() {
        world.requireAccess();
        ring.clear();
    }

    @Override
    public void close() {
        scheduler.reasons().remove(ring);
    }

    private List<Explanation> read(LongPredicate wanted) {
        return world.onStage(stage -> ring.read(
                wanted, stage.systems().stream().map(system -> system.name).toList(), stage.store().symbols));
    }
}
