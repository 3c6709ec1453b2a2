package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Keeps a planted foot where it is in the world. Its priority is 300.
 *
 * @param limb every leg by default
 * @param slack how far the foot may be held from its point, in lengths of its leg. Beyond that it steps over
 */
public record FootLock(
        Symbol limb, @Default("0.5") @Range(min = 0) float slack) {
    public static final ListComponent<FootLock> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.footLock", FootLock.class, 4);
    public static final IntField LIMB = LIST.intField("limb");
    public static final FloatField SLACK = LIST.floatField("slack");
}
