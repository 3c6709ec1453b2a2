package dev.tactus.systems.smart;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A visitor's progress with its current smart object.
 *
 * @param ticks how many are left of its rest, its way or its action
 * @param failed whether it did not get to the last object
 */
@Working
record VisitState(
        @EntityRef long object, @EntityRef long last, Symbol action, int ticks, boolean using, boolean failed) {
    static final Component<VisitState> TYPE = Component.of(MethodHandles.lookup(), "tactus.visit", VisitState.class);
    static final LongField OBJECT = TYPE.longField("object");
    static final LongField LAST = TYPE.longField("last");
    static final IntField ACTION = TYPE.intField("action");
    static final IntField TICKS = TYPE.intField("ticks");
    static final BooleanField USING = TYPE.booleanField("using");
    static final BooleanField FAILED = TYPE.booleanField("failed");
}
