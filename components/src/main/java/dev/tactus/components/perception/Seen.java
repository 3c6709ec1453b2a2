package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An observer has caught sight of a target, for the first time or again. */
public record Seen(@EntityRef long observer, @EntityRef long target) {
    public static final EventType<Seen> TYPE = EventType.of(MethodHandles.lookup(), "tactus.seen", Seen.class);
    public static final LongField OBSERVER = TYPE.longField("observer");
    public static final LongField TARGET = TYPE.longField("target");
}
