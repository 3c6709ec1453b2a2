package dev.tactus.ecs.internal.dominion;

import dev.tactus.ecs.tick.WorldListener;

/** What the adapter needs of its world beyond the store. All but the first are called under the adapter's lock. */
public interface AdapterHost {
    /** Whether the calling thread is running a Tactus system. {@code locked} says whether it has the adapter's lock. */
    boolean isInsideTick(boolean locked);

    boolean isClosed();

    /** Lets the calling thread use the world's own API until {@link #giveBack}. */
    void borrow();

    void giveBack();

    /** Returns what removes the listener. */
    Runnable listenFirst(WorldListener listener);

    void tellChanges();

    void step();

    void advance(long nanos);
}
