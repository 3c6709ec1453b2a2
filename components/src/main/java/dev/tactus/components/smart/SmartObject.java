package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A place that offers an action to one agent at a time.
 *
 * @param reach how near the agent must come
 * @param user the agent that has claimed it, if any
 */
public record SmartObject(
        @Default("use") Symbol action,
        @Default("0.5") @Range(min = 0) @Unit("m") float reach,
        @EntityRef long user) {
    public static final Component<SmartObject> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.smartObject", SmartObject.class);
    public static final IntField ACTION = TYPE.intField("action");
    public static final FloatField REACH = TYPE.floatField("reach");
    public static final LongField USER = TYPE.longField("user");
}
