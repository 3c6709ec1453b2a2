package dev.tactus.components.level;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** Follows each {@link ZoneEntered} once, also when the agent or the zone is gone. */
public record ZoneLeft(@EntityRef long zone, @EntityRef long agent) {
    public static final EventType<ZoneLeft> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.zoneLeft", ZoneLeft.class);
    public static final LongField ZONE = TYPE.longField("zone");
    public static final LongField AGENT = TYPE.longField("agent");
}
