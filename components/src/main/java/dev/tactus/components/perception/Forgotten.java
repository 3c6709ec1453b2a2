package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An observer has dropped a target's {@link Proxy}. */
public record Forgotten(@EntityRef long observer, @EntityRef long target) {
    public static final EventType<Forgotten> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.forgotten", Forgotten.class);
    public static final LongField OBSERVER = TYPE.longField("observer");
    public static final LongField TARGET = TYPE.longField("target");
}
