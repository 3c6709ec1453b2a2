package dev.tactus.scenarios.outbreak;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An event that gives a player one of an item. */
public record Loot(@EntityRef long who, Symbol name) {
    public static final EventType<Loot> TYPE = EventType.of(MethodHandles.lookup(), "outbreak.loot", Loot.class);
    static final LongField WHO = TYPE.longField("who");
    static final IntField NAME = TYPE.intField("name");
}
