package dev.tactus.components.patrol;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An agent has no way to a point of its path, and goes on to the next. */
public record WaypointSkipped(@EntityRef long agent, int index) {
    public static final EventType<WaypointSkipped> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.waypointSkipped", WaypointSkipped.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField INDEX = TYPE.intField("index");
}
