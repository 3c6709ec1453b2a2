package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An agent is through with a smart object. One of a trail is gone by then. */
public record ObjectDone(@EntityRef long agent, @EntityRef long object, Symbol action) {
    public static final EventType<ObjectDone> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.objectDone", ObjectDone.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final LongField OBJECT = TYPE.longField("object");
    public static final IntField ACTION = TYPE.intField("action");
}
