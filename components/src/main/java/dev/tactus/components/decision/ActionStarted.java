package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An agent has chosen an action. */
public record ActionStarted(
        @EntityRef long agent, Symbol action, @EntityRef long target) {
    public static final EventType<ActionStarted> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.actionStarted", ActionStarted.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField ACTION = TYPE.intField("action");
    public static final LongField TARGET = TYPE.longField("target");
}
