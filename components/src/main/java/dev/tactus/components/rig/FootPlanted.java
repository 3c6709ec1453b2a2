package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A foot has come down, with its ankle here. */
public record FootPlanted(
        @EntityRef long entity,
        Symbol limb,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z) {
    public static final EventType<FootPlanted> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.footPlanted", FootPlanted.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final IntField LIMB = TYPE.intField("limb");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
}
