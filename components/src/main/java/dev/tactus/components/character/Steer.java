package dev.tactus.components.character;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An input that sets a runner's {@link Controls}. Of several in one tick, the last direction and the last action count, and any jump. */
public record Steer(@EntityRef long runner, float x, float z, boolean jump, Symbol action) {
    public static final EventType<Steer> TYPE = EventType.of(MethodHandles.lookup(), "tactus.steer", Steer.class);
    public static final LongField RUNNER = TYPE.longField("runner");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Z = TYPE.floatField("z");
    public static final BooleanField JUMP = TYPE.booleanField("jump");
    public static final IntField ACTION = TYPE.intField("action");

    /** A direction alone. */
    public Steer(long runner, float x, float z) {
        this(runner, x, z, false, Symbol.NONE);
    }
}
