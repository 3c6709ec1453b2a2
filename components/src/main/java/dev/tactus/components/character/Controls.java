package dev.tactus.components.character;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * What a {@link Runner} is told to do. The direction holds until it is changed, and the rest for one tick.
 *
 * @param x with z, the direction as a share of its speed. It steers in the air as on the ground
 * @param action something to do, such as "use" or "hammer"
 */
public record Controls(float x, float z, boolean jump, Symbol action) {
    public static final Component<Controls> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.controls", Controls.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
    public static final BooleanField JUMP = TYPE.booleanField("jump");
    public static final IntField ACTION = TYPE.intField("action");
}
