package dev.tactus.systems.decision;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** A target with which an agent has failed, and in which tick. It lasts no longer than the target's proxy. */
@Working
record FailedTarget(@EntityRef long target, long tick) {
    static final ListComponent<FailedTarget> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.failure", FailedTarget.class, 8);
    static final LongField TARGET = LIST.longField("target");
    static final LongField TICK = LIST.longField("tick");
}
