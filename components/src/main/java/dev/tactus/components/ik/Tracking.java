package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Has the head or a limb's end follow {@link TrackerReport}s. Its priority is 20.
 *
 * @param timeout how long after the last report tracking counts as lost
 * @param fade how long it then takes to let go, and to take hold again
 * @param position with the fields after it, what it has heard so far
 */
public record Tracking(
        @Default("head") Symbol point,
        @Default("0.2") @Range(min = 0) @Unit("s") float timeout,
        @Default("0.3") @Range(min = 0) @Unit("s") float fade,
        Vector3fc position,
        Quaternionfc rotation,
        @Unit("s") float validFor,
        float hold) {
    public static final ListComponent<Tracking> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.tracking", Tracking.class, 4);
    public static final IntField POINT = LIST.intField("point");
    public static final FloatField TIMEOUT = LIST.floatField("timeout");
    public static final FloatField FADE = LIST.floatField("fade");
    public static final FloatField POSITION_X = LIST.floatField("position.x");
    public static final FloatField POSITION_Y = LIST.floatField("position.y");
    public static final FloatField POSITION_Z = LIST.floatField("position.z");
    public static final FloatField ROTATION_X = LIST.floatField("rotation.x");
    public static final FloatField ROTATION_Y = LIST.floatField("rotation.y");
    public static final FloatField ROTATION_Z = LIST.floatField("rotation.z");
    public static final FloatField ROTATION_W = LIST.floatField("rotation.w");
    public static final FloatField VALID_FOR = LIST.floatField("validFor");
    public static final FloatField HOLD = LIST.floatField("hold");
}
