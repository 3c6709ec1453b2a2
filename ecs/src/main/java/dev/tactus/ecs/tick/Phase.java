package dev.tactus.ecs.tick;

/** The parts of a tick, in running order. Commands and events take effect at the end of each. */
public enum Phase {
    INPUT,
    PERCEIVE,
    DECIDE,
    NAVIGATE,
    MOVE,
    POSE,
    REACT,
    /** Only reads the simulation. It alone may use observer resources. */
    REPLICATE
}
