package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An agent will not do what a smart object says. */
public record ObjectMissed(@EntityRef long agent, Symbol action, Cause cause) {
    public static final EventType<ObjectMissed> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.objectMissed", ObjectMissed.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField ACTION = TYPE.intField("action");
    public static final IntField CAUSE = TYPE.intField("cause");

    /** Why not. */
    public enum Cause {
        TIMED_OUT,
        /** The object, or the solid that it lay on, has been removed. */
        GONE,
        /** The trail had no walking point left to merge. */
        TRAIL_FULL,
        /** A person steered the companion past it. */
        PASSED
    }
}
