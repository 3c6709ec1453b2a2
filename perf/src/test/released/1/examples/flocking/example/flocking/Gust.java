package example.flocking;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** An input: a gust of wind that is added to each bird's heading. */
public record Gust(float x, float z) {
    public static final EventType<Gust> TYPE = EventType.of(MethodHandles.lookup(), "flocking.gust", Gust.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
}
