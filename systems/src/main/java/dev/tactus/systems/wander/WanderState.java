package dev.tactus.systems.wander;

import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/**
 * The wander plugin's working state for a walker.
 *
 * @param x with z, where it started
 * @param ticks how long it has yet to stay where it is, or -1 before that is drawn
 */
@Working
record WanderState(boolean begun, float x, float z, int ticks) {
    static final Component<WanderState> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.roaming", WanderState.class);
    static final BooleanField BEGUN = TYPE.booleanField("begun");
    static final FloatField X = TYPE.floatField("x");
    static final FloatField Z = TYPE.floatField("z");
    static final IntField TICKS = TYPE.intField("ticks");
}
