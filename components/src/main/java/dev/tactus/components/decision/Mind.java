package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Makes an agent choose and carry out actions, by the world's {@link Decisions}.
 *
 * @param personality says which relations it can have. Without one it can have any, and draws none
 * @param pursuit what it does when it loses sight of a target that it is approaching
 * @param waitSeconds how long it stands first, with {@link Pursuit#STOP_AND_SEARCH}
 * @param lookSeconds how long it looks round where it expected its target
 */
public record Mind(
        @Editable(category = "Mind") Symbol personality,
        @Editable(category = "Mind") Pursuit pursuit,
        @Default("2") @Range(min = 0) @Unit("s") float waitSeconds,
        @Default("1") @Range(min = 0) @Unit("s") float lookSeconds) {
    public static final Component<Mind> TYPE = Component.of(MethodHandles.lookup(), "tactus.mind", Mind.class);
    public static final IntField PERSONALITY = TYPE.intField("personality");
    public static final IntField PURSUIT = TYPE.intField("pursuit");
    public static final FloatField WAIT_SECONDS = TYPE.floatField("waitSeconds");
    public static final FloatField LOOK_SECONDS = TYPE.floatField("lookSeconds");

    /** The answers to a loss of sight. */
    public enum Pursuit {
        /** Go on towards the proxy. */
        PROXY,
        /** Stop, wait, and then go to the last known position. */
        STOP_AND_SEARCH
    }
}
