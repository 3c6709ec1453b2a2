package dev.tactus.systems.companion;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * A companion's progress with the first object of its trail.
 *
 * @param ticks how many it has spent on that, and {@code idle} how many of those in vain
 * @param tries how often it has left the ground for it
 * @param lost whether the object before timed out
 * @param steered whether a person had it in the last tick
 */
@Working
record FollowState(
        @EntityRef long object, Stage stage, int ticks, int idle, int tries, int falls, boolean lost, boolean steered) {
    static final Component<FollowState> TYPE = Component.of(MethodHandles.lookup(), "tactus.errand", FollowState.class);
    static final LongField OBJECT = TYPE.longField("object");
    static final IntField STAGE = TYPE.intField("stage");
    static final IntField TICKS = TYPE.intField("ticks");
    static final IntField IDLE = TYPE.intField("idle");
    static final IntField TRIES = TYPE.intField("tries");
    static final IntField FALLS = TYPE.intField("falls");
    static final BooleanField LOST = TYPE.booleanField("lost");
    static final BooleanField STEERED = TYPE.booleanField("steered");

    /** The stages, in their usual order. */
    enum Stage {
        /** On a route to the object. */
        APPROACH,
        /** Straight over the last stretch, which routes keep out of. */
        CLOSE,
        /** In the air, to what the object lies on. */
        HOP,
        /** At the object. */
        READY,
        /** On its way from there to where a jump or a drop ends. */
        LEAP,
        /** Staying for as long as the action takes. */
        BUSY
    }
}
