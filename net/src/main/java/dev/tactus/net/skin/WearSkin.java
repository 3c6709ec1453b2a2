package dev.tactus.net.skin;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An input that asks for a skin. It does nothing unless that is among the entity's choices. */
public record WearSkin(@EntityRef long entity, Symbol name) {
    public static final EventType<WearSkin> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.wearSkin", WearSkin.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final IntField NAME = TYPE.intField("name");
}
