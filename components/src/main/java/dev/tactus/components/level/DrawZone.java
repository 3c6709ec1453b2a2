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
 * An input: adds a circle, or without a radius a rectangle, about a point. It counts from the next tick on.
 *
 * @param agentClass the one class that it is for, or none for all
 * @param cost counts only for a costly zone
 */
public record DrawZone(
        @Default("excluded") Zone.Rule rule,
        Symbol agentClass,
        @Default("3") @Range(min = 1, max = 100) float cost,
        @Range(min = -1e7, max = 1e7) @Unit("m") float x,
        @Range(min = -1e7, max = 1e7) @Unit("m") float z,
        @Range(min = 0, max = 1e7) @Unit("m") float radius,
        @Range(min = 0, max = 1e7) @Unit("m") float width,
        @Range(min = 0, max = 1e7) @Unit("m") float depth) {
    public static final EventType<DrawZone> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.drawZone", DrawZone.class);
    public static final IntField RULE = TYPE.intField("rule");
    public static final IntField AGENT_CLASS = TYPE.intField("agentClass");
    public static final FloatField COST = TYPE.floatField("cost");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
    public static final FloatField RADIUS = TYPE.floatField("radius");
    public static final FloatField WIDTH = TYPE.floatField("width");
    public static final FloatField DEPTH = TYPE.floatField("depth");
}
