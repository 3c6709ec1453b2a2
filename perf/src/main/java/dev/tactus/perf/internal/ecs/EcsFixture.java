package dev.tactus.perf.internal.ecs;

/** Entities with a position and a velocity in one engine, which are kept by handle and changed in that engine's best way. */
abstract class EcsFixture implements AutoCloseable {
    static final int COUNT = 100_000;

    /** Entity number i gets the velocity (i, 1, 2). */
    abstract void createAll();

    abstract void destroyAll();

    /** Gives each a third component, whose one field is 7. */
    abstract void addToAll();

    abstract void removeFromAll();

    /** The sum of the velocities' x. */
    abstract double readAll(int[] order);

    /** A digest of the living entities' components, as far as their handles show them. */
    abstract double digest();

    @Override
    public void close() {}
}
