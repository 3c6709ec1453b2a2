package dev.tactus.components.rewind;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An input that sets an entity's {@link ViewTime}. A server gives it for its clients, within what their round trips allow. */
public record SetViewTime(@EntityRef long entity, double tick) {
    public static final EventType<SetViewTime> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.setViewTime", SetViewTime.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final DoubleField TICK = TYPE.doubleField("tick");
}
