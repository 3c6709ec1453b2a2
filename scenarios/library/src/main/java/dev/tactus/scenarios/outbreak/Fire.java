package dev.tactus.scenarios.outbreak;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An input: a player fires in a direction. The number comes back with the result. */
public record Fire(@EntityRef long who, float dx, float dy, float dz, int number) {
    public static final EventType<Fire> TYPE = EventType.of(MethodHandles.lookup(), "outbreak.fire", Fire.class);
    static final LongField WHO = TYPE.longField("who");
    static final FloatField DX = TYPE.floatField("dx");
    static final FloatField DY = TYPE.floatField("dy");
    static final FloatField DZ = TYPE.floatField("dz");
    static final IntField NUMBER = TYPE.intField("number");
}
