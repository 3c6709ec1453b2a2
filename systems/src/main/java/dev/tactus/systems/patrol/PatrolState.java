package dev.tactus.systems.patrol;

import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/**
 * An agent's progress towards its current waypoint.
 *
 * @param x with z, where that point was in the last tick, and {@code index} and {@code size} its place in the list and the list's size. They show what an edit has done
 */
@Working
record PatrolState(Stage stage, int ticks, float x, float z, int index, int size) {
    static final Component<PatrolState> TYPE = Component.of(MethodHandles.lookup(), "tactus.beat", PatrolState.class);
    static final IntField STAGE = TYPE.intField("stage");
    static final IntField TICKS = TYPE.intField("ticks");
    static final FloatField X = TYPE.floatField("x");
    static final FloatField Z = TYPE.floatField("z");
    static final IntField INDEX = TYPE.intField("index");
    static final IntField SIZE = TYPE.intField("size");

    /** The stages, in order. */
    enum Stage {
        CHOOSING,
        WALKING,
        WAITING,
        STOPPED
    }
}
