package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * Where a {@link Walker} goes. Changing it is all that a new route takes.
 *
 * @param target an entity to go to. While it lives, navigation keeps x and z at its position
 * @param reach how near is near enough, from middle to middle
 * @param sight whether no wall may stand between the walker and the goal in the end
 * @param paused makes the walker stand, as if it had no goal
 */
public record Goal(
        @Unit("m") float x,
        @Unit("m") float z,
        @EntityRef long target,
        @Range(min = 0) @Unit("m") float reach,
        boolean sight,
        boolean paused) {
    public static final Component<Goal> TYPE = Component.of(MethodHandles.lookup(), "tactus.goal", Goal.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
    public static final LongField TARGET = TYPE.longField("target");
    public static final FloatField REACH = TYPE.floatField("reach");
    public static final BooleanField SIGHT = TYPE.booleanField("sight");
    public static final BooleanField PAUSED = TYPE.booleanField("paused");

    /** This very point. */
    public Goal(float x, float z) {
        this(x, z, Entities.NONE, 0, false, false);
    }

    /** Follows an entity. */
    public static Goal of(long target) {
        return new Goal(0, 0, target, 0, false, false);
    }

    /** Is content with any spot this near. */
    public Goal within(float metres) {
        return new Goal(x, z, target, metres, sight, paused);
    }

    public Goal inSight() {
        return new Goal(x, z, target, reach, true, paused);
    }

    /**
     * Whether a chase needs a new route: when the quarry has moved by a tenth of its distance, since a far one's small
     * steps hardly change the way to it.
     */
    public static boolean isOutdated(float plannedX, float plannedZ, float x, float z, float walkerX, float walkerZ) {
        float moved = (x - plannedX) * (x - plannedX) + (z - plannedZ) * (z - plannedZ);
        return !(100 * moved <= (x - walkerX) * (x - walkerX) + (z - walkerZ) * (z - walkerZ));
    }
}
