package dev.tactus.components.character;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** A runner has fallen out of the level here, and is back at its last safe point. */
public record Fell(
        @EntityRef long runner,
        @Unit("m") float x,
        @Unit("m") float z) {
    public static final EventType<Fell> TYPE = EventType.of(MethodHandles.lookup(), "tactus.fell", Fell.class);
    public static final LongField RUNNER = TYPE.longField("runner");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
}
