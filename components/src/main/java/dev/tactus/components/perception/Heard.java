package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An observer has heard a {@link Noise}. */
public record Heard(
        @EntityRef long observer,
        @EntityRef long source,
        @Unit("m") float x,
        @Unit("m") float z) {
    public static final EventType<Heard> TYPE = EventType.of(MethodHandles.lookup(), "tactus.heard", Heard.class);
    public static final LongField OBSERVER = TYPE.longField("observer");
    public static final LongField SOURCE = TYPE.longField("source");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
}
