package dev.tactus.ecs.tick;

/**
 * A system over the entities that have all it reads and writes. Workers split the rows, so it writes only its own rows,
 * and changes anything else through {@link Tick#commands()}.
 */
public non-sealed interface RowSystem extends TickSystem {
    /** Any tick thread, and several at once, each with rows of its own. */
    void update(Rows rows, Tick tick);
}
