package dev.tactus.scenarios.outbreak;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** An input: a player opens the doors near them. */
public record OpenDoor(@EntityRef long who) {
    public static final EventType<OpenDoor> TYPE =
            EventType.of(MethodHandles.lookup(), "outbreak.openDoor", OpenDoor.class);
    static final LongField WHO = TYPE.longField("who");
}
