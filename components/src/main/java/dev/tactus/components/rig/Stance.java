package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/**
 * How a rigged entity's body stands, as of the last pose phase.
 *
 * @param facingX with {@code facingZ}, the direction of its own +Z. Both are 0 before its first tick
 * @param moving how far its base clip has taken over from the still one
 * @param footError the greatest distance of a planted foot from the ground
 * @param footSlide the greatest distance of a planted foot from where it came down
 */
public record Stance(
        float facingX,
        float facingZ,
        float moving,
        @Unit("m") float footError,
        @Unit("m") float footSlide) {
    public static final Component<Stance> TYPE = Component.of(MethodHandles.lookup(), "tactus.stance", Stance.class);
    public static final FloatField FACING_X = TYPE.floatField("facingX");
    public static final FloatField FACING_Z = TYPE.floatField("facingZ");
    public static final FloatField MOVING = TYPE.floatField("moving");
    public static final FloatField FOOT_ERROR = TYPE.floatField("footError");
    public static final FloatField FOOT_SLIDE = TYPE.floatField("footSlide");
}
