package dev.tactus.systems.battle;

import dev.tactus.components.battle.Species;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import java.lang.invoke.MethodHandles;

/**
 * One of a fighter's skills or items. Each fighter has {@link Species#MAX_SKILLS} in a row.
 *
 * @param used how often it has been
 * @param readyTurn the first turn in which it can be again
 */
record MoveSlot(int used, int readyTurn) {
    static final ListComponent<MoveSlot> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.slot", MoveSlot.class, 64);
    static final IntField USED = LIST.intField("used");
    static final IntField READY_TURN = LIST.intField("readyTurn");
}
