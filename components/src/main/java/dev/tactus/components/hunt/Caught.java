package dev.tactus.components.hunt;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A {@link Quarry} has been caught. */
public record Caught(@EntityRef long hunter, @EntityRef long quarry, Symbol action) {
    public static final EventType<Caught> TYPE = EventType.of(MethodHandles.lookup(), "tactus.caught", Caught.class);
    public static final LongField HUNTER = TYPE.longField("hunter");
    public static final LongField QUARRY = TYPE.longField("quarry");
    public static final IntField ACTION = TYPE.intField("action");
}
