package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Lifts a foot and brings it down, once. It is an offset alone, which leaves the ground and the pelvis to the
 * modifiers after it. Its priority is 400.
 *
 * @param aimed whether the foot also goes over to the entity's aim
 */
public record Stomp(
        @Default("rightFoot") Symbol limb,
        @Default("0.4") @Range(min = 0) @Unit("m") float height,
        @Default("0.5") @Range(min = 0) @Unit("s") float seconds,
        boolean aimed) {
    public static final ListComponent<Stomp> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.stomp", Stomp.class, 4);
    public static final IntField LIMB = LIST.intField("limb");
    public static final FloatField HEIGHT = LIST.floatField("height");
    public static final FloatField SECONDS = LIST.floatField("seconds");
    public static final BooleanField AIMED = LIST.booleanField("aimed");
}
