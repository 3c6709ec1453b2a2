package dev.tactus.components.battle;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/**
 * How a {@link Battle} stands.
 *
 * @param turns how many have been played. In each, all who live act once
 */
public record Score(Result result, int turns) {
    public static final Component<Score> TYPE = Component.of(MethodHandles.lookup(), "tactus.score", Score.class);
    public static final IntField RESULT = TYPE.intField("result");
    public static final IntField TURNS = TYPE.intField("turns");

    /** From the player's side. */
    public enum Result {
        WAITING,
        FIGHTING,
        WON,
        LOST,
        /** The turn limit has come. */
        DRAWN,
        /** Its class or a species is unknown, or it has no monsters or too many. */
        VOID
    }
}
