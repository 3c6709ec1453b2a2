package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** The point on the ground that a {@link Walker} goes to. Changing it is all that a new route takes. */
public record Goal(@Unit("m") float x, @Unit("m") float z) {
    public static final Component<Goal> TYPE = Component.of(MethodHandles.lookup(), "tactus.goal", Goal.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
}
