package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * The end of a solved limb in the world, in the order of the rig's limbs.
 *
 * @param reached whether it came to within a thousandth of the limb's length of its point
 * @param plantX with {@code plantZ}, where a planted foot came down
 */
public record LimbState(
        Symbol name,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z,
        boolean reached,
        boolean planted,
        @Unit("m") float plantX,
        @Unit("m") float plantZ) {
    public static final ListComponent<LimbState> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.limbState", LimbState.class, 4);
    public static final IntField NAME = LIST.intField("name");
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Y = LIST.floatField("y");
    public static final FloatField Z = LIST.floatField("z");
    public static final BooleanField REACHED = LIST.booleanField("reached");
    public static final BooleanField PLANTED = LIST.booleanField("planted");
    public static final FloatField PLANT_X = LIST.floatField("plantX");
    public static final FloatField PLANT_Z = LIST.floatField("plantZ");
}
