package dev.tactus.components.motion;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An input that puts an entity somewhere else. It does nothing to one that is gone or has no {@link Position}. */
public record Teleport(
        @EntityRef long entity,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z) {
    public static final EventType<Teleport> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.teleport", Teleport.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
}
