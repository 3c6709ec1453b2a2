package dev.tactus.components.smart;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A walker that claims the nearest free {@link SmartObject}, goes there, uses it and releases it, again and again.
 *
 * @param action what it looks for. Without one, any will do
 * @param rest how long it waits before it looks again
 * @param timeout how long it may take to get there
 */
public record Visitor(
        Symbol action,
        @Default("20") @Range(min = 0) @Unit("m") float range,
        @Default("1") @Range(min = 0) @Unit("s") float rest,
        @Default("30") @Range(min = 0) @Unit("s") float timeout) {
    public static final Component<Visitor> TYPE = Component.of(MethodHandles.lookup(), "tactus.visitor", Visitor.class);
    public static final IntField ACTION = TYPE.intField("action");
    public static final FloatField RANGE = TYPE.floatField("range");
    public static final FloatField REST = TYPE.floatField("rest");
    public static final FloatField TIMEOUT = TYPE.floatField("timeout");
}
