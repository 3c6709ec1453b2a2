package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;

/**
 * A point of a walker's smoothed path. The first is where the path began. A path with more corners than the reserve is
 * kept in part, and planned again from the end of that part.
 */
public record Corner(@Unit("m") float x, @Unit("m") float z) {
    public static final ListComponent<Corner> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.corner", Corner.class, 32);
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Z = LIST.floatField("z");
}
