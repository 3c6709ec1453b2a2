package dev.tactus.components.companion;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An input that gives a companion's controls to a person, or back to it. */
public record TakeOver(
        @EntityRef long companion, @Default("true") boolean on) {
    public static final EventType<TakeOver> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.takeOver", TakeOver.class);
    public static final LongField COMPANION = TYPE.longField("companion");
    public static final BooleanField ON = TYPE.booleanField("on");
}
