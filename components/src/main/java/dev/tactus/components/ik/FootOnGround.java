package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Raises or lowers a foot with the ground under it, and tilts it to the slope as it comes down. Its priority is 200.
 *
 * @param limb every leg by default
 * @param tilt how much of the slope it takes on
 */
public record FootOnGround(
        Symbol limb, @Default("1") @Range(min = 0, max = 1) float tilt) {
    public static final ListComponent<FootOnGround> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.footOnGround", FootOnGround.class, 4);
    public static final IntField LIMB = LIST.intField("limb");
    public static final FloatField TILT = LIST.floatField("tilt");
}
