package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A foot has left the ground. */
public record FootLifted(@EntityRef long entity, Symbol limb) {
    public static final EventType<FootLifted> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.footLifted", FootLifted.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final IntField LIMB = TYPE.intField("limb");
}
