package dev.tactus.systems.ik;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * The IK plugin's working state for an entity.
 *
 * @param lastId of its modifiers
 * @param opened whether the modifiers and modules that it was spawned with are in its stack
 * @param faulted whether it has been reported that its rig is unknown
 * @param unfit a module that it was spawned with and could not load, until that is reported
 */
record PoseState(
        int lastId,
        boolean opened,
        boolean faulted,
        Symbol unfit,
        @Unit("s") float stillTime) {
    static final Component<PoseState> TYPE = Component.of(MethodHandles.lookup(), "tactus.ledger", PoseState.class);
    static final IntField LAST_ID = TYPE.intField("lastId");
    static final BooleanField OPENED = TYPE.booleanField("opened");
    static final BooleanField FAULTED = TYPE.booleanField("faulted");
    static final IntField UNFIT = TYPE.intField("unfit");
    static final FloatField STILL_TIME = TYPE.floatField("stillTime");
}
