package dev.tactus.ecs.tick;

/** A system that runs in one piece, and so may write resources and any entity. */
public non-sealed interface SerialSystem extends TickSystem {
    /** One tick thread, not always the same. */
    void update(Tick tick);
}
