package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A relation that an agent is given: to one target, or else to a team, or with neither to everyone. The narrowest
 * that fits a target counts. Towards a target that none fits, the agent draws one of its personality's.
 */
public record Relation(Symbol name, Symbol team, @EntityRef long target) {
    public static final ListComponent<Relation> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.relation", Relation.class, 8);
    public static final IntField NAME = LIST.intField("name");
    public static final IntField TEAM = LIST.intField("team");
    public static final LongField TARGET = LIST.longField("target");
}
