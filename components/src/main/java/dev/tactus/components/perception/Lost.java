package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An observer has lost sight of a target. It follows each {@link Seen} once, while the observer lasts. */
public record Lost(@EntityRef long observer, @EntityRef long target) {
    public static final EventType<Lost> TYPE = EventType.of(MethodHandles.lookup(), "tactus.lost", Lost.class);
    public static final LongField OBSERVER = TYPE.longField("observer");
    public static final LongField TARGET = TYPE.longField("target");
}
