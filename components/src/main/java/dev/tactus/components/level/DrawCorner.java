package dev.tactus.components.level;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * An input: one corner of a new zone. Those of one tick make a polygon from each number 0 on, if it has three or more.
 *
 * @param agentClass the one class that it is for, or none for all. The first corner's rule, class and cost count
 * @param cost counts only for a costly zone
 */
public record DrawCorner(
        @Default("excluded") Zone.Rule rule,
        Symbol agentClass,
        @Default("3") @Range(min = 1, max = 100) float cost,
        @Range(min = -1e7, max = 1e7) @Unit("m") float x,
        @Range(min = -1e7, max = 1e7) @Unit("m") float z,
        @Range(min = 0, max = 15) int number) {
    public static final EventType<DrawCorner> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.drawCorner", DrawCorner.class);
    public static final IntField RULE = TYPE.intField("rule");
    public static final IntField AGENT_CLASS = TYPE.intField("agentClass");
    public static final FloatField COST = TYPE.floatField("cost");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
    public static final IntField NUMBER = TYPE.intField("number");
}
