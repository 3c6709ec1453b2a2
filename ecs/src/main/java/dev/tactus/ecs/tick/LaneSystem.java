package dev.tactus.ecs.tick;

/**
 * Long work in a fixed number of lanes, which workers share out. The result depends on the lanes and never on the
 * threads. A lane may look up components, and write its own part of a resource.
 */
public non-sealed interface LaneSystem extends TickSystem {
    /** How many lanes there are. Asked once, when the world is built. */
    int lanes(WorldView world);

    /** Any tick thread, and several at once, each with a lane of its own. */
    void update(int lane, Tick tick);
}
