package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * An input that gives an agent a {@link Relation}, in the place of the one that it had to this target or team. An
 * empty name takes that one away. A relation that the agent's personality lacks is ignored.
 */
public record SetRelation(
        @EntityRef long agent,
        Symbol name,
        Symbol team,
        @EntityRef long target) {
    public static final EventType<SetRelation> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.setRelation", SetRelation.class);
    public static final LongField AGENT = TYPE.longField("agent");
    public static final IntField NAME = TYPE.intField("name");
    public static final IntField TEAM = TYPE.intField("team");
    public static final LongField TARGET = TYPE.longField("target");
}
