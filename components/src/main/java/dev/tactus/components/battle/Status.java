package dev.tactus.components.battle;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** A {@link Buff} on a fighter, up to the end of a turn. */
public record Status(int fighter, Symbol buff, int lastTurn) {
    public static final ListComponent<Status> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.status", Status.class, 64);
    public static final IntField FIGHTER = LIST.intField("fighter");
    public static final IntField BUFF = LIST.intField("buff");
    public static final IntField LAST_TURN = LIST.intField("lastTurn");
}
