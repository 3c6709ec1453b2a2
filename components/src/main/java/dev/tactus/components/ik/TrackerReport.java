package dev.tactus.components.ik;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * An input from a VR tracker, in the entity's own space and before its scale.
 *
 * @param point "head", or a limb's name
 * @param rotation how the point is turned from its rest pose
 */
public record TrackerReport(@EntityRef long entity, Symbol point, Vector3fc position, Quaternionfc rotation) {
    public static final EventType<TrackerReport> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.trackerReport", TrackerReport.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final IntField POINT = TYPE.intField("point");
    public static final FloatField POSITION_X = TYPE.floatField("position.x");
    public static final FloatField POSITION_Y = TYPE.floatField("position.y");
    public static final FloatField POSITION_Z = TYPE.floatField("position.z");
    public static final FloatField ROTATION_X = TYPE.floatField("rotation.x");
    public static final FloatField ROTATION_Y = TYPE.floatField("rotation.y");
    public static final FloatField ROTATION_Z = TYPE.floatField("rotation.z");
    public static final FloatField ROTATION_W = TYPE.floatField("rotation.w");
}
