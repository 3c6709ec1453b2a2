package dev.tactus.components.level;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** The middle of an agent has come into a trigger {@link Zone}, or the zone has come over it. */
public record ZoneEntered(@EntityRef long zone, @EntityRef long agent) {
    public static final EventType<ZoneEntered> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.zoneEntered", ZoneEntered.class);
    public static final LongField ZONE = TYPE.longField("zone");
    public static final LongField AGENT = TYPE.longField("agent");
}
