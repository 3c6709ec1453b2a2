package dev.tactus.systems.companion;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A leader's controls, queued until the tick in which a delayed companion applies them. */
record DelayedControls(long tick, float x, float z, boolean jump, Symbol action) {
    static final ListComponent<DelayedControls> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.echo", DelayedControls.class, 64);
    static final LongField TICK = LIST.longField("tick");
    static final FloatField X = LIST.floatField("x");
    static final FloatField Z = LIST.floatField("z");
    static final BooleanField JUMP = LIST.booleanField("jump");
    static final IntField ACTION = LIST.intField("action");
}
