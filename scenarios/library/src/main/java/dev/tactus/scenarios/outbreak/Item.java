package dev.tactus.scenarios.outbreak;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** One slot of a player's inventory. */
public record Item(Symbol name, int count) {
    public static final ListComponent<Item> LIST =
            ListComponent.of(MethodHandles.lookup(), "outbreak.item", Item.class, 25);
    static final IntField NAME = LIST.intField("name");
    static final IntField COUNT = LIST.intField("count");
}
