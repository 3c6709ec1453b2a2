package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;

/** Lowers the pelvis, and leans the head forward. Its priority is 150. */
public record Crouch(
        @Default("0.35") @Unit("m") float depth,

        @Default("25") @Range(min = -90, max = 90) @Unit("degrees")
        float lean) {
    public static final ListComponent<Crouch> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.crouch", Crouch.class, 2);
    public static final FloatField DEPTH = LIST.floatField("depth");
    public static final FloatField LEAN = LIST.floatField("lean");
}
