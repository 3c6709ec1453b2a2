package dev.tactus.components.battle;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;

/**
 * One who fights. The index is its id, and 0 is the player.
 *
 * @param hitAt with {@code actedAt}, the numbers of the last acts in which it was damaged and in which it acted, counting from 1
 */
public record Fighter(int hp, int maxHp, int hitAt, int actedAt) {
    public static final ListComponent<Fighter> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.fighter", Fighter.class, 8);
    public static final IntField HP = LIST.intField("hp");
    public static final IntField MAX_HP = LIST.intField("maxHp");
    public static final IntField HIT_AT = LIST.intField("hitAt");
    public static final IntField ACTED_AT = LIST.intField("actedAt");
}
