package dev.tactus.components.rewind;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * An event that casts a ray or a sphere, and is answered by a {@link ShotEnded}. It starts at x, y and z, and goes along dx, dy and dz.
 *
 * @param shooter who is not hit by it, and neither is what they carry
 * @param seenAt the tick of the world that it is cast in, such as a {@link ViewTime}. With 0, it is the present
 * @param number any, for telling the answers apart
 */
public record Shot(
        @EntityRef long shooter,
        float x,
        float y,
        float z,
        float dx,
        float dy,
        float dz,
        @Default("100") @Range(min = 0) @Unit("m") float range,
        @Range(min = 0) @Unit("m") float radius,
        double seenAt,
        int number) {
    public static final EventType<Shot> TYPE = EventType.of(MethodHandles.lookup(), "tactus.shot", Shot.class);
    public static final LongField SHOOTER = TYPE.longField("shooter");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
    public static final FloatField DX = TYPE.floatField("dx");
    public static final FloatField DY = TYPE.floatField("dy");
    public static final FloatField DZ = TYPE.floatField("dz");
    public static final FloatField RANGE = TYPE.floatField("range");
    public static final FloatField RADIUS = TYPE.floatField("radius");
    public static final DoubleField SEEN_AT = TYPE.doubleField("seenAt");
    public static final IntField NUMBER = TYPE.intField("number");
}
