package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * An input that says what the player does in the next turn. One that cannot be done is refused with a reason, and the turn goes on waiting.
 *
 * @param skill a skill or an item
 * @param target a monster's id. 0 leaves it to the policy
 */
public record PlayerMove(
        @EntityRef long battle,
        Symbol skill,
        @Range(min = 0, max = 7) int target) {
    public static final EventType<PlayerMove> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.playerMove", PlayerMove.class);
    public static final LongField BATTLE = TYPE.longField("battle");
    public static final IntField SKILL = TYPE.intField("skill");
    public static final IntField TARGET = TYPE.intField("target");
}
