package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * The goal of a flow field, at its entity's position.
 *
 * @param range how far the field reaches each way. Building it takes time by the square of that
 * @param reach how near its followers come
 * @param agentClass with {@code radius} and {@code maxSlope}, the bodies that the field is for
 */
public record Lure(
        @Default("100") @Range(min = 0) @Unit("m") @Editable(category = "Lure", max = 300)
        float range,

        @Default("1") @Range(min = 0) @Unit("m") @Editable(category = "Lure", max = 30)
        float reach,

        Symbol agentClass,
        @Default("0.3") @Range(min = 0) @Unit("m") float radius,

        @Default("90") @Range(min = 0, max = 90) @Unit("degrees")
        float maxSlope) {
    public static final Component<Lure> TYPE = Component.of(MethodHandles.lookup(), "tactus.lure", Lure.class);
    public static final FloatField RANGE = TYPE.floatField("range");
    public static final FloatField REACH = TYPE.floatField("reach");
    public static final IntField AGENT_CLASS = TYPE.intField("agentClass");
    public static final FloatField RADIUS = TYPE.floatField("radius");
    public static final FloatField MAX_SLOPE = TYPE.floatField("maxSlope");
}
