package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A fighter has acted.
 *
 * @param amount the HP that were taken or given
 */
public record SkillUsed(
        @EntityRef long battle, int user, Symbol skill, int target, Basis basis, int amount, boolean critical) {
    public static final EventType<SkillUsed> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.skillUsed", SkillUsed.class);
    public static final LongField BATTLE = TYPE.longField("battle");
    public static final IntField USER = TYPE.intField("user");
    public static final IntField SKILL = TYPE.intField("skill");
    public static final IntField TARGET = TYPE.intField("target");
    public static final IntField BASIS = TYPE.intField("basis");
    public static final IntField AMOUNT = TYPE.intField("amount");
    public static final BooleanField CRITICAL = TYPE.booleanField("critical");

    /** What decided on the skill. */
    public enum Basis {
        RANDOM,
        PERSONALITY,
        PATTERN,
        FALLBACK,
        PLAYER
    }
}
