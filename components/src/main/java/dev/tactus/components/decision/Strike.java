package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An action with an impact has come down on this sphere, which without a height lies on the ground. Whom that hurts is for other systems to say. */
public record Strike(
        @EntityRef long agent,
        Symbol action,
        @Unit("m") float x,
        @Unit("m") float z,
        @Unit("m") float radius,
        @Default("-1e9") @Unit("m") float y) {
    public static final EventType<Strike> TYPE = EventType.of(MethodHandles.lookup(), "tactus.strike", Strike.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField ACTION = TYPE.intField("action");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
    public static final FloatField RADIUS = TYPE.floatField("radius");

    public static final FloatField Y = TYPE.floatField("y");
}
