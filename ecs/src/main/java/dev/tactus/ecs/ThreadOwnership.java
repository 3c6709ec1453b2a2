package dev.tactus.ecs;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Says who may use a world now: its owning thread or a borrower, between ticks, until it is closed. */
final class ThreadOwnership {
    private final AtomicReference<@Nullable Thread> owner = new AtomicReference<>();

    /**
     * The thread that has passed the slow check. It needs no fence: a thread finds itself here only by its own write,
     * and anything else that it reads sends it to the slow check.
     */
    private @Nullable Thread admitted;

    /** The thread that holds the Dominion adapter's lock, while it uses the world in the owner's place. */
    private volatile @Nullable Thread borrower;

    private int loans;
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

    boolean isTicking() {
        return ticking;
    }

    void release() {
        require();
        admitted = null;
        owner.set(null);
    }

    /** Only under the Dominion adapter's lock. Loans nest. */
    void borrow() {
        loans++;
        borrower = Thread.currentThread();
        admitted = null;
    }

    void giveBack() {
        if (--loans > 0) return;
        admitted = null;
        borrower = null;
    }

    void close() {
        require();
        admitted = null;
        closed = true;
    }

    /** Any thread. */
    boolean isClosed() {
        return closed;
    }

    /** Any thread. */
    void requireOpen() {
        if (closed) throw new IllegalStateException("This world is closed; build a new one.");
    }

    private void admit() {
        requireOpen();
        Thread current = Thread.currentThread();
        Thread lent = borrower;
        if (lent != null && lent != current) throw refusal(current, lent, "that is lent to", "dominion.withWorld(...)");
        if (ticking) {
            throw new IllegalStateException(
                    "Thread \"" + current.getName() + "\" called the world during a tick; a system"
                            + " uses its Tick and tick.commands(), and another thread uses world.offer(input) or a SharedView.");
        }
        if (lent == null) claim(current);
        admitted = current;
    }

    private void claim(Thread current) {
        for (Thread holder = owner.get(); holder != current; holder = owner.get()) {
            // A thread that has ended cannot release the world, and everything that it did is visible.
            if (holder != null && holder.isAlive()) {
                throw refusal(
                        current,
                        holder,
                        "that belongs to",
                        "world.offer(input) or a SharedView, or hand it over with world.release()");
            }
            owner.compareAndSet(holder, current);
        }
    }

    private static IllegalStateException refusal(Thread caller, Thread holder, String relation, String fix) {
        return new IllegalStateException("Thread \"" + caller.getName() + "\" called a world " + relation + " thread \""
                + holder.getName() + "\"; use " + fix + ".");
    }
}
