package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** An entity that walks to its {@link Goal}, and stands still without one. Navigation owns its ground velocity. */
public record Walker(
        @Default("3") @Range(min = 0) @Unit("m/s") float speed) {
    public static final Component<Walker> TYPE = Component.of(MethodHandles.lookup(), "tactus.walker", Walker.class);
    public static final FloatField SPEED = TYPE.floatField("speed");
}
