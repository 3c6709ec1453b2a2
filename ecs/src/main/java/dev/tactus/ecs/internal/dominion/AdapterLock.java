package dev.tactus.ecs.internal.dominion;

import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The adapter's one lock. It refuses a call from inside a tick, which would corrupt the tick or wait for it forever. */
public final class AdapterLock {
    private final ReentrantLock lock = new ReentrantLock();
    private final AdapterHost host;
    private volatile boolean detached;

    AdapterLock(AdapterHost host) {
        this.host = host;
    }

    @SuppressWarnings("LockNotBeforeTry") // The caller's finally block leaves.
    public void enter() {
        if (!lock.tryLock()) {
            if (!detached && host.isInsideTick(false)) throw insideTick();
            lock.lock();
        }
        if (!detached && host.isInsideTick(true)) {
            lock.unlock();
            throw insideTick();
        }
    }

    public void leave() {
        lock.unlock();
    }

    /** From now on the world ticks without this lock, so its ticks are no reason to refuse a call. */
    void detach() {
        detached = true;
    }

    boolean isHeld() {
        return lock.isHeldByCurrentThread();
    }

    <T extends @Nullable Object> T locked(Supplier<T> action) {
        enter();
        try {
            return action.get();
        } finally {
            leave();
        }
    }

    void runLocked(Runnable action) {
        enter();
        try {
            action.run();
        } finally {
            leave();
        }
    }

    /** Runs an action with the world lent to this thread, and then tells the world's listeners what it changed. */
    <T extends @Nullable Object> T borrowing(Supplier<T> action) {
        enter();
        host.borrow();
        try {
            T result = action.get();
            host.tellChanges();
            return result;
        } finally {
            host.giveBack();
            leave();
        }
    }

    void runBorrowing(Runnable action) {
        borrowing(() -> {
            action.run();
            return true;
        });
    }

    private static IllegalStateException insideTick() {
        return new IllegalStateException(
                "The world and its Dominion cannot be called during a tick; a Tactus system uses"
                        + " its Tick, and code that needs Dominion's API goes on a Dominion scheduler.");
    }
}
