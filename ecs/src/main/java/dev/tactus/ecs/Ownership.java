package dev.tactus.ecs;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Says who may use a world now: its owning thread, between ticks, until it is closed. */
final class Ownership {
    private final AtomicReference<@Nullable Thread> owner = new AtomicReference<>();

    /**
     * The owner, while it may use the world. It needs no fence: a thread finds itself here only by its own write, and
     * anything else that it reads sends it to the slow check.
     */
    private @Nullable Thread admitted;

    private boolean ticking;
    private volatile boolean closed;

    void require() {
        if (admitted != Thread.currentThread()) admit();
    }

    void startTick() {
        require();
        admitted = null;
        ticking = true;
    }

    void endTick() {
        ticking = false;
        admitted = Thread.currentThread();
    }

    void release() {
        require();
        admitted = null;
        owner.set(null);
    }

    /** Returns false if the world was closed already. */
    boolean close() {
        if (closed) return false;
        require();
        admitted = null;
        closed = true;
        return true;
    }

    /** Any thread. */
    void requireOpen() {
        if (closed) throw new IllegalStateException("This world is closed; build a new one.");
    }

    private void admit() {
        requireOpen();
        if (ticking) {
            throw new IllegalStateException("The world cannot be called during a tick; a system uses its Tick and"
                    + " tick.commands(), and another thread uses world.offer(input).");
        }
        Thread current = Thread.currentThread();
        Thread holder = owner.get();
        // A thread that has ended cannot release the world, and everything that it did is visible.
        if ((holder != null && holder.isAlive()) || !owner.compareAndSet(holder, current)) {
            throw new IllegalStateException(
                    "Thread \"" + current.getName() + "\" called a world that belongs to thread \""
                            + (holder == null ? "?" : holder.getName())
                            + "\"; use world.offer(input), or hand it over with world.release().");
        }
        admitted = current;
    }
}
