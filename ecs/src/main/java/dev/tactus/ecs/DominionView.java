package dev.tactus.ecs;

import dev.tactus.ecs.internal.dominion.AdapterHost;
import dev.tactus.ecs.internal.dominion.DominionAdapter;
import dev.tactus.ecs.internal.store.Store;
import dev.tactus.ecs.tick.WorldListener;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the Dominion adapter to a world, whose package the adapter cannot know. */
final class DominionView extends DominionAdapter implements WorldDominion {
    static final String DEFAULT_NAME = "tactus";

    final HostCall hostCall;

    private final World world;
    private final ThreadOwnership ownership;
    private final boolean ownsWorld;

    DominionView(
            String name, World world, Store store, Timeline timeline, ThreadOwnership ownership, boolean ownsWorld) {
        super(name, store, new WorldPort(world, timeline, ownership));
        this.hostCall = new HostCall(ownership, timeline.listeners, lock);
        this.world = world;
        this.ownership = ownership;
        this.ownsWorld = ownsWorld;
    }

    @Override
    public <T extends @Nullable Object> T withWorld(Function<World, T> use) {
        return borrowing(() -> use.apply(world));
    }

    @Override
    public void close() {
        if (ownsWorld && !isClosed() && !ownership.isClosed()) {
            stopSchedulers();
            borrowing(this::closeWorld);
        }
        super.close();
    }

    private boolean closeWorld() {
        world.close();
        return true;
    }

    private record WorldPort(World world, Timeline timeline, ThreadOwnership ownership) implements AdapterHost {
        @Override
        public boolean isInsideTick(boolean locked) {
            return locked ? ownership.isTicking() : timeline.scheduler.isWorker(Thread.currentThread());
        }

        @Override
        public boolean isClosed() {
            return ownership.isClosed();
        }

        @Override
        public void borrow() {
            ownership.borrow();
        }

        @Override
        public void giveBack() {
            ownership.giveBack();
        }

        @Override
        public Runnable listenFirst(WorldListener listener) {
            return timeline.listeners.add(listener, true);
        }

        @Override
        public void tellChanges() {
            timeline.listeners.tellChanges();
        }

        @Override
        public void step() {
            timeline.step();
        }

        /** In slices of under a tick, since a scheduler's time is owed in full and not subject to the cap. */
        @Override
        public void advance(long nanos) {
            long slice = TimeUnit.SECONDS.toNanos(1) / world.ticksPerSecond();
            for (long left = nanos; left > 0; left -= slice) timeline.advance(Math.min(left, slice), () -> false);
        }
    }
}
