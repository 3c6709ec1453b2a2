package dev.tactus.systems.decision;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** The relation that an agent drew for a target. It lasts as long as the target's proxy. */
@Working
record DrawnRelation(@EntityRef long target, Symbol relation) {
    static final ListComponent<DrawnRelation> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.impression", DrawnRelation.class, 8);
    static final LongField TARGET = LIST.longField("target");
    static final IntField RELATION = LIST.intField("relation");
}
