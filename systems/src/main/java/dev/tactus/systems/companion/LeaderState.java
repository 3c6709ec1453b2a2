package dev.tactus.systems.companion;

import dev.tactus.components.character.Spot;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.character.MutableSpot;
import java.lang.invoke.MethodHandles;

/**
 * The leader's state as its companion last recorded it.
 *
 * @param last where it last stood
 * @param point where it last left an object
 * @param safe where it last stood clear of every edge, in {@code safeTick}
 * @param landTick when it last did so on something that does not move
 * @param leftTick when it last stood
 * @param held an action that it has done in the air
 */
@Working
record LeaderState(
        @EntityRef long leader,
        Spot last,
        Spot point,
        Spot safe,
        long safeTick,
        long landTick,
        long leftTick,
        boolean jumped,
        int falls,
        Symbol held) {
    static final Component<LeaderState> TYPE = Component.of(MethodHandles.lookup(), "tactus.watch", LeaderState.class);
    static final LongField LEADER = TYPE.longField("leader");
    static final MutableSpot.Fields LAST = MutableSpot.Fields.of(TYPE, "last");
    static final MutableSpot.Fields POINT = MutableSpot.Fields.of(TYPE, "point");
    static final MutableSpot.Fields SAFE = MutableSpot.Fields.of(TYPE, "safe");
    static final LongField SAFE_TICK = TYPE.longField("safeTick");
    static final LongField LAND_TICK = TYPE.longField("landTick");
    static final LongField LEFT_TICK = TYPE.longField("leftTick");
    static final BooleanField JUMPED = TYPE.booleanField("jumped");
    static final IntField HELD = TYPE.intField("held");
    static final IntField FALLS = TYPE.intField("falls");
}
