package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/**
 * A {@link Walker} that keeps clear of other bodies.
 *
 * @param yielding of two that meet, each gives way by its share of their sum. One of 0 keeps its course
 * @param horizon how far ahead it looks for a collision
 */
public record Avoidance(
        @Default("1") @Range(min = 0, max = 1e6) @Editable(category = "Movement", subCategory = "Avoidance", max = 10)
        float yielding,

        @Default("1")
        @Range(min = 0.1, max = 60)
        @Unit("s")
        @Editable(category = "Movement", subCategory = "Avoidance", max = 10)
        float horizon,

        @Default("true") @Editable(category = "Movement", subCategory = "Avoidance", order = -1)
        boolean on) {
    public static final Component<Avoidance> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.avoidance", Avoidance.class);
    public static final FloatField YIELDING = TYPE.floatField("yielding");
    public static final FloatField HORIZON = TYPE.floatField("horizon");
    public static final BooleanField ON = TYPE.booleanField("on");
}
