package dev.tactus.components.patrol;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An agent has come to a point of its path, and will wait there this long. */
public record WaypointReached(
        @EntityRef long agent, int index, @Unit("s") float pause) {
    public static final EventType<WaypointReached> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.waypointReached", WaypointReached.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField INDEX = TYPE.intField("index");
    public static final FloatField PAUSE = TYPE.floatField("pause");
}
