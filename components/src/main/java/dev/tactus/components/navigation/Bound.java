package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * Where a walker with {@link Destination}s is bound for.
 *
 * @param destination the one that it has chosen, if it can get to any
 * @param reach how near to it is near enough
 * @param x with {@code y} and {@code z}, for a zone, the place in it that it makes for
 * @param due the tick from which it thinks again
 * @param tries how many random places in the zone it has made for, to leave room for others or to find some
 */
public record Bound(
        @EntityRef long destination,
        @Range(min = 0) @Unit("m") float reach,
        long due,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z,
        int tries) {
    public static final Component<Bound> TYPE = Component.of(MethodHandles.lookup(), "tactus.bound", Bound.class);
    public static final LongField DESTINATION = TYPE.longField("destination");
    public static final LongField DUE = TYPE.longField("due");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
    public static final FloatField REACH = TYPE.floatField("reach");
    public static final IntField TRIES = TYPE.intField("tries");
}
