package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;
import org.joml.Vector3fc;

/**
 * Keeps an entity's position on a joint of another's, from the tick in which that is solved.
 *
 * @param offset in the joint's own space
 */
public record Attachment(@EntityRef(linked = true) long carrier, Symbol joint, Vector3fc offset) {
    public static final Component<Attachment> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.attachment", Attachment.class);
    public static final LongField CARRIER = TYPE.longField("carrier");
    public static final IntField JOINT = TYPE.intField("joint");
    public static final FloatField OFFSET_X = TYPE.floatField("offset.x");
    public static final FloatField OFFSET_Y = TYPE.floatField("offset.y");
    public static final FloatField OFFSET_Z = TYPE.floatField("offset.z");
}
