package dev.tactus.ecs;

/** Something that a world keeps up for a host until it is closed. Close it on the world's thread. */
public interface Subscription extends AutoCloseable {
    /** Closing twice, or after the world, does no harm. */
    @Override
    void close();
}
