package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** A walker that avoids others has got no further for a while, and plans again. */
public record Stuck(@EntityRef long walker) {
    public static final EventType<Stuck> TYPE = EventType.of(MethodHandles.lookup(), "tactus.stuck", Stuck.class);
    public static final LongField WALKER = TYPE.longField("walker");
}
