package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;

/**
 * Moves the pelvis up or down with the foot that has been moved lowest, and further down if a leg would not reach. Its
 * priority is 100.
 *
 * @param maxDrop the most that it goes down
 */
public record PelvisOffset(
        @Default("0.8") @Range(min = 0) @Unit("m") float maxDrop) {
    public static final ListComponent<PelvisOffset> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.pelvisOffset", PelvisOffset.class, 2);
    public static final FloatField MAX_DROP = LIST.floatField("maxDrop");
}
