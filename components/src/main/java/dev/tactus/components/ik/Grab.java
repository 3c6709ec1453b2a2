package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Takes the end of a limb to a point in the world. Its priority is 40.
 *
 * @param target an entity from whose position x, y and z count. If it is gone, the modifier does nothing
 * @param aimed whether they count from the entity's own aim instead
 */
public record Grab(
        @Default("rightHand") Symbol limb,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z,
        @EntityRef long target,
        boolean aimed) {
    public static final ListComponent<Grab> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.grab", Grab.class, 4);
    public static final IntField LIMB = LIST.intField("limb");
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Y = LIST.floatField("y");
    public static final FloatField Z = LIST.floatField("z");
    public static final LongField TARGET = LIST.longField("target");
    public static final BooleanField AIMED = LIST.booleanField("aimed");
}
