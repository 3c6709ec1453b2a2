package dev.tactus.ecs.control;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An input of every world: despawns an entity as the tick starts, if it is still alive. */
public record Despawn(@EntityRef long entity) {
    public static final EventType<Despawn> TYPE = EventType.of(MethodHandles.lookup(), "tactus.despawn", Despawn.class);
    public static final LongField ENTITY = TYPE.longField("entity");
}
