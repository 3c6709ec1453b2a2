package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Goes on, for good, when an action is carried out near it often enough.
 *
 * @param together whether all the uses that it needs must come in one tick
 * @param opens a zone that it then switches off, such as a gate
 * @param uses how many it has had. Unless they must come together, none counts that is by the same {@code user} as the last
 */
public record Switch(
        @Default("use") Symbol action,
        @Default("1") @Range(min = 0) @Unit("m") float reach,
        @Default("1") @Range(min = 1) int needs,
        boolean together,
        @EntityRef(linked = true) long opens,
        int uses,
        @EntityRef long user,
        boolean on) {
    public static final Component<Switch> TYPE = Component.of(MethodHandles.lookup(), "tactus.switch", Switch.class);
    public static final IntField ACTION = TYPE.intField("action");
    public static final FloatField REACH = TYPE.floatField("reach");
    public static final IntField NEEDS = TYPE.intField("needs");
    public static final BooleanField TOGETHER = TYPE.booleanField("together");
    public static final LongField OPENS = TYPE.longField("opens");
    public static final IntField USES = TYPE.intField("uses");
    public static final LongField USER = TYPE.longField("user");
    public static final BooleanField ON = TYPE.booleanField("on");
}
