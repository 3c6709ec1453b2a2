package dev.tactus.systems.battle;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * The state that a battle keeps between turns.
 *
 * @param skill with {@code target}, the player's next move, if it has been given
 * @param ticks until the next turn may come
 * @param acts how many there have been
 */
record TurnState(Symbol skill, int target, int ticks, int acts) {
    static final Component<TurnState> TYPE = Component.of(MethodHandles.lookup(), "tactus.pending", TurnState.class);
    static final IntField SKILL = TYPE.intField("skill");
    static final IntField TARGET = TYPE.intField("target");
    static final IntField TICKS = TYPE.intField("ticks");
    static final IntField ACTS = TYPE.intField("acts");
}
