package dev.tactus.components.motion;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** The room that an entity takes up: a disc on the ground around its {@link Position}. */
public record Body(
        @Default("0.3") @Range(min = 0) @Unit("m") @Editable(category = "Movement", label = "Body radius", max = 8)
        float radius) {
    public static final Component<Body> TYPE = Component.of(MethodHandles.lookup(), "tactus.body", Body.class);
    public static final FloatField RADIUS = TYPE.floatField("radius");
}
