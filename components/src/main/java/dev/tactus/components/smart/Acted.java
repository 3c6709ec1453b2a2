package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An agent has carried out an action here. */
public record Acted(
        @EntityRef long agent,
        Symbol action,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z) {
    public static final EventType<Acted> TYPE = EventType.of(MethodHandles.lookup(), "tactus.acted", Acted.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField ACTION = TYPE.intField("action");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
}
