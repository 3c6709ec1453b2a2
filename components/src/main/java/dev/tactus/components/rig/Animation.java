package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A rigged entity's base animation, which loops. A clip that has a speed is played as fast as the entity moves.
 *
 * @param clip the rig's first by default
 * @param still the clip that it gives way to while the entity stands: by default the rig's "stand", if it has one
 */
public record Animation(
        Symbol clip, Symbol still, @Unit("s") float time) {
    public static final Component<Animation> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.animation", Animation.class);
    public static final IntField CLIP = TYPE.intField("clip");
    public static final IntField STILL = TYPE.intField("still");
    public static final FloatField TIME = TYPE.floatField("time");
}
