package dev.tactus.components.companion;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * One step of a script by which a bot plays a runner, through its controls alone.
 *
 * @param action "walk" or "jump" to the place, or an action to carry out there
 * @param target if there is one, x and z count from it. On a solid the place is its top, and at a switch the action is repeated until that is on
 * @param pause how long the bot waits afterwards
 */
public record Cue(
        @Default("walk") Symbol action,
        @Unit("m") float x,
        @Unit("m") float z,
        @EntityRef long target,
        @Range(min = 0) @Unit("s") float pause) {
    public static final ListComponent<Cue> LIST = ListComponent.of(MethodHandles.lookup(), "tactus.cue", Cue.class, 32);
    public static final IntField ACTION = LIST.intField("action");
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Z = LIST.floatField("z");
    public static final LongField TARGET = LIST.longField("target");
    public static final FloatField PAUSE = LIST.floatField("pause");
}
