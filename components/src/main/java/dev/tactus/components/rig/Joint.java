package dev.tactus.components.rig;

import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** A solved joint, in the order of the skeleton and in the entity's own space, before its scale. */
public record Joint(Vector3fc position, Quaternionfc rotation) {
    public static final ListComponent<Joint> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.joint", Joint.class, 24);
    public static final FloatField POSITION_X = LIST.floatField("position.x");
    public static final FloatField POSITION_Y = LIST.floatField("position.y");
    public static final FloatField POSITION_Z = LIST.floatField("position.z");
    public static final FloatField ROTATION_X = LIST.floatField("rotation.x");
    public static final FloatField ROTATION_Y = LIST.floatField("rotation.y");
    public static final FloatField ROTATION_Z = LIST.floatField("rotation.z");
    public static final FloatField ROTATION_W = LIST.floatField("rotation.w");
}
