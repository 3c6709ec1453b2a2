package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Puts a hand on the ground below it. Its priority is 50.
 *
 * @param ahead how far in front of its point
 */
public record HandOnGround(
        @Default("rightHand") Symbol limb, @Unit("m") float ahead) {
    public static final ListComponent<HandOnGround> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.handOnGround", HandOnGround.class, 2);
    public static final IntField LIMB = LIST.intField("limb");
    public static final FloatField AHEAD = LIST.floatField("ahead");
}
