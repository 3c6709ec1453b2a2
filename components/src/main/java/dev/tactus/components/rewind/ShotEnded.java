package dev.tactus.components.rewind;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * Where a {@link Shot} ended, at x, y and z.
 *
 * @param target the entity or solid that it hit, which may be gone by now. There is none for the map, or for a miss
 * @param part the index of the hit capsule, or -1
 */
public record ShotEnded(
        @EntityRef long shooter, @EntityRef long target, int part, float x, float y, float z, int number) {
    public static final EventType<ShotEnded> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.shotEnded", ShotEnded.class);
    public static final LongField SHOOTER = TYPE.longField("shooter");
    public static final LongField TARGET = TYPE.longField("target");
    public static final IntField PART = TYPE.intField("part");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
    public static final IntField NUMBER = TYPE.intField("number");
}
