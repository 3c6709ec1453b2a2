package dev.tactus.ecs.resource;

/** A cache or observer, which is no part of a snapshot. */
public interface Resettable {
    /** Forgets whatever was learned from the world's state. Called after each restore. */
    void reset();
}
