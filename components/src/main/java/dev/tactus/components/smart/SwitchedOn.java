package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** A {@link Switch} has gone on. */
public record SwitchedOn(@EntityRef long entity) {
    public static final EventType<SwitchedOn> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.switchedOn", SwitchedOn.class);
    public static final LongField ENTITY = TYPE.longField("entity");
}
