package dev.tactus.components.motion;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** How an entity's {@link Position} changes. */
public record Velocity(
        @Unit("m/s") float x,
        @Unit("m/s") float y,
        @Unit("m/s") float z) {
    public static final Component<Velocity> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.velocity", Velocity.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
}
