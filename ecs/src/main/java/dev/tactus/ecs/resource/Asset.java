package dev.tactus.ecs.resource;

/** Immutable data that any number of worlds and threads can share: a map, a rig, a table. */
public interface Asset {
    /** Writes all that can affect a run. Snapshots keep a digest of it, to refuse a world with another asset. */
    void fingerprint(StateWriter out);
}
