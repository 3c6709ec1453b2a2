package dev.tactus.ecs.tick;

/** Behaviour that runs once a tick. It keeps its state in components and resources, where snapshots reach it. */
public sealed interface TickSystem permits RowSystem, SerialSystem, LaneSystem {
    /** Says what the system uses. Called once, when the world is built. */
    void declare(Access access);
}
