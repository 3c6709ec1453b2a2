package dev.tactus.components.rig;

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
 * A looping clip that is blended over the base animation and the layers before it.
 *
 * @param mask the joint that it moves, with all that hangs on that. Without one it moves all
 * @param fade how long it takes to come, and to go when it is {@code leaving}
 * @param strength how far it has come
 * @param module the module that added it, if any
 */
public record AnimationLayer(
        Symbol clip,
        Symbol mask,
        @Default("1") @Range(min = 0, max = 1) float weight,
        @Default("1") @Range(min = -1e3, max = 1e3) float speed,
        @Range(min = 0) @Unit("s") float fade,
        @Unit("s") float time,
        float strength,
        boolean leaving,
        Symbol module) {
    public static final ListComponent<AnimationLayer> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.layer", AnimationLayer.class, 4);
    public static final IntField CLIP = LIST.intField("clip");
    public static final IntField MASK = LIST.intField("mask");
    public static final FloatField WEIGHT = LIST.floatField("weight");
    public static final FloatField SPEED = LIST.floatField("speed");
    public static final FloatField FADE = LIST.floatField("fade");
    public static final FloatField TIME = LIST.floatField("time");
    public static final FloatField STRENGTH = LIST.floatField("strength");
    public static final BooleanField LEAVING = LIST.booleanField("leaving");
    public static final IntField MODULE = LIST.intField("module");
}
