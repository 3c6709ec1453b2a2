package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** A place that agents run to with {@link Action.Movement#HIDE}, each to a random point within the radius. */
public record Shelter(
        @Default("1") @Range(min = 0) @Unit("m") float radius) {
    public static final Component<Shelter> TYPE = Component.of(MethodHandles.lookup(), "tactus.shelter", Shelter.class);
    public static final FloatField RADIUS = TYPE.floatField("radius");
}
