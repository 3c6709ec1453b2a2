package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An input that loads a {@link PoseModule} on an entity, or unloads it. */
public record SwitchModule(
        @EntityRef long entity,
        Symbol module,
        @Default("true") boolean on) {
    public static final EventType<SwitchModule> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.switchModule", SwitchModule.class);
    public static final LongField ENTITY = TYPE.longField("entity");
    public static final IntField MODULE = TYPE.intField("module");
    public static final BooleanField ON = TYPE.booleanField("on");
}
