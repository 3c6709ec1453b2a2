package dev.tactus.components.companion;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * A runner that does what another did, a little later.
 *
 * @param spacing how far apart the walking points of its trail are
 * @param trailLimit the most objects in that trail
 * @param timeout how long it may stand still short of an object before it gives that up
 * @param patience the most time for one object, waiting for platforms included
 * @param tether how far from it the leader can walk. 0 is no limit
 * @param manual whether a person steers it; see {@link TakeOver}
 */
public record Companion(
        @EntityRef(linked = true) long leader,
        @Editable(category = "Companion") Mode mode,

        @Default("0.5") @Range(min = 0, max = 60) @Unit("s") @Editable(category = "Companion", max = 10)
        float delay,

        @Default("1") @Range(min = 0.1) @Unit("m") float spacing,
        @Default("64") @Range(min = 4, max = 64) int trailLimit,
        @Default("8") @Range(min = 0) @Unit("s") float timeout,
        @Default("120") @Range(min = 0) @Unit("s") float patience,

        @Range(min = 0) @Unit("m") @Editable(category = "Companion", max = 50)
        float tether,

        boolean manual) {
    public static final Component<Companion> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.companion", Companion.class);
    public static final LongField LEADER = TYPE.longField("leader");
    public static final IntField MODE = TYPE.intField("mode");
    public static final FloatField DELAY = TYPE.floatField("delay");
    public static final FloatField SPACING = TYPE.floatField("spacing");
    public static final IntField TRAIL_LIMIT = TYPE.intField("trailLimit");
    public static final FloatField TIMEOUT = TYPE.floatField("timeout");
    public static final FloatField PATIENCE = TYPE.floatField("patience");
    public static final FloatField TETHER = TYPE.floatField("tether");
    public static final BooleanField MANUAL = TYPE.booleanField("manual");

    /** How it follows. */
    public enum Mode {
        /** By the smart objects that its leader leaves. */
        SMART,
        /** By its leader's commands. */
        DELAYED
    }
}
