package dev.tactus.components.character;

import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;

/** A point of a {@link Platform}'s path, counted from where that starts. */
public record Stop(
        @Range(min = -1e6, max = 1e6) @Unit("m") float x,
        @Range(min = -1e6, max = 1e6) @Unit("m") float y,
        @Range(min = -1e6, max = 1e6) @Unit("m") float z) {
    public static final ListComponent<Stop> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.stop", Stop.class, 8);
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Y = LIST.floatField("y");
    public static final FloatField Z = LIST.floatField("z");
}
