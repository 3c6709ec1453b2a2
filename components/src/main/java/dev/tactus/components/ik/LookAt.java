package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** Turns the head and neck towards a point, which is given as for a {@link Grab}. Its priority is 30. */
public record LookAt(
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z,
        @EntityRef long target,
        boolean aimed,

        @Default("80") @Range(min = 0, max = 180) @Unit("degrees")
        float maxAngle) {
    public static final ListComponent<LookAt> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.lookAt", LookAt.class, 2);
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Y = LIST.floatField("y");
    public static final FloatField Z = LIST.floatField("z");
    public static final LongField TARGET = LIST.longField("target");
    public static final BooleanField AIMED = LIST.booleanField("aimed");
    public static final FloatField MAX_ANGLE = LIST.floatField("maxAngle");
}
