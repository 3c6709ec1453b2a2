package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** Follows each {@link ActionStarted} once, while the agent lasts. */
public record ActionEnded(
        @EntityRef long agent, Symbol action, @EntityRef long target, Result result) {
    public static final EventType<ActionEnded> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.actionEnded", ActionEnded.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField ACTION = TYPE.intField("action");
    public static final LongField TARGET = TYPE.longField("target");
    public static final IntField RESULT = TYPE.intField("result");

    /** Why an action ended. */
    public enum Result {
        /** It was carried out. */
        DONE,
        /** The target was not where the agent expected it, or has been forgotten. */
        LOST,
        /** There was no way, or the agent's patience ran out. */
        FAILED,
        /** Another target, another relation or a change of sight called for a new choice. */
        INTERRUPTED
    }
}
