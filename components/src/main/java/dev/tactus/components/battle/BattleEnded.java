package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** A battle is over. */
public record BattleEnded(@EntityRef long battle, Score.Result result) {
    public static final EventType<BattleEnded> TYPE =
            EventType.of(MethodHandles.lookup(), "tactus.battleEnded", BattleEnded.class);
    public static final LongField BATTLE = TYPE.longField("battle");
    public static final IntField RESULT = TYPE.intField("result");
}
