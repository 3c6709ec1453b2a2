package dev.tactus.systems.avoidance;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/**
 * How an avoiding walker has fared.
 *
 * @param frustration it rises by the second while the walker is held up, and falls while it gets on
 * @param wishX with {@code wishZ}, the direction in which it wants to go, or 0
 * @param retreat how much longer it makes room for a stream that has the right of way
 * @param crowding how far off the last neighbour that it heeded was, or 0 if it had room for more
 */
@Working
record Jostle(
        @Unit("s") float frustration,
        float wishX,
        float wishZ,
        @Unit("s") float retreat,
        @Unit("m") float crowding,
        boolean overlapping) {
    static final Component<Jostle> TYPE = Component.of(MethodHandles.lookup(), "tactus.jostle", Jostle.class);
    static final FloatField FRUSTRATION = TYPE.floatField("frustration");
    static final FloatField WISH_X = TYPE.floatField("wishX");
    static final FloatField WISH_Z = TYPE.floatField("wishZ");
    static final FloatField RETREAT = TYPE.floatField("retreat");
    static final FloatField CROWDING = TYPE.floatField("crowding");
    static final BooleanField OVERLAPPING = TYPE.booleanField("overlapping");
}
