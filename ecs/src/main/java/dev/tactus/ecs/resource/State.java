package dev.tactus.ecs.resource;

/** Simulation state outside the columns. {@link #save} feeds both snapshots and the hash. */
public interface State {
    /** Writes all that affects the future, and nothing that does not, such as capacity. */
    void save(StateWriter out);

    /**
     * Replaces all of this state, reading in the order of {@link #save}. If it throws, the world is rolled back, so it
     * may be called again on a half-loaded object.
     */
    void load(StateReader in);

    /** Raise this when {@link #save} changes. {@link StateReader#version()} then tells old snapshots from new. */
    default int version() {
        return 1;
    }
}
