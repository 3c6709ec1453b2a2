package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** A walker comes to the end of its route in this tick. */
public record Arrived(@EntityRef long walker, Outcome outcome) {
    public static final EventType<Arrived> TYPE = EventType.of(MethodHandles.lookup(), "tactus.arrived", Arrived.class);
    public static final LongField WALKER = TYPE.longField("walker");
    public static final IntField OUTCOME = TYPE.intField("outcome");
}
