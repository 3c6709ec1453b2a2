package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * What an agent is doing. The decisions plugin writes it.
 *
 * @param target whom the action is for, if anyone
 * @param relation the relation by which it was chosen
 * @param ticks how long it has been in this stage
 * @param x where it aims
 * @param z the other coordinate of that
 */
public record Activity(
        Symbol action,
        @EntityRef long target,
        Symbol relation,
        Stage stage,
        int ticks,
        @Unit("m") float x,
        @Unit("m") float z) {
    public static final Component<Activity> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.activity", Activity.class);
    public static final IntField ACTION = TYPE.intField("action");
    public static final LongField TARGET = TYPE.longField("target");
    public static final IntField RELATION = TYPE.intField("relation");
    public static final IntField STAGE = TYPE.intField("stage");
    public static final IntField TICKS = TYPE.intField("ticks");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");

    /** The stages of an action. */
    public enum Stage {
        /** It has no action, and chooses one in the next tick. */
        NONE,
        MOVING,
        /** It has lost sight of its target, and stands because of {@link Mind.Pursuit#STOP_AND_SEARCH}. */
        WAITING,
        /** It has come to where it expected its target, and looks round. */
        LOOKING,
        /** It is in place, and spends the action's seconds. */
        ACTING,
        /** A plugin's system sets this to end an action of {@link Action.Movement#OWN} early. */
        DONE
    }
}
