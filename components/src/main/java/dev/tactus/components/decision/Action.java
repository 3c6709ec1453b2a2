package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * Something that an agent can choose: it moves, and then acts for a time.
 *
 * @param reach what the movement goes by
 * @param seconds how long it acts once it is in place
 * @param impact the radius of the {@link Strike} that ends it, or 0 for none
 * @param patience how long it may take to get in place
 * @param needs the {@link Ability} that it takes, if any
 */
public record Action(
        Movement movement,
        @Default("2") @Range(min = 0, max = 1e6) @Unit("m") float reach,
        @Default("1") @Range(min = 0, max = 1e6) @Unit("s") float seconds,
        @Range(min = 0, max = 1e6) @Unit("m") float impact,
        @Default("15") @Range(min = 0, max = 1e6) @Unit("s") float patience,
        Symbol needs,
        When when) {
    /** Its fields and their defaults, for files. */
    public static final Settings<Action> TYPE = Settings.of(MethodHandles.lookup(), "tactus.action", Action.class);

    /** How an agent gets in place. */
    public enum Movement {
        /** It is in place where it stands. */
        STAY,
        /** It goes to within reach of its target. */
        APPROACH,
        /** It goes to a random point within reach of the proxy, or without a target of itself, and looks round there. */
        SEARCH,
        /** It runs as far as the reach, away from its target. */
        FLEE,
        /** It runs to the nearest {@link Shelter} within reach that is no nearer to its target, or else flees. */
        HIDE,
        /** A plugin's system steers it, while its {@link Activity} has this action. */
        OWN
    }

    /** What must hold for an action to be chosen. */
    public enum When {
        ALWAYS,
        /** The target is in sight. */
        SEEN,
        /** The target is out of sight, or there is none. Seeing it interrupts the action. */
        HIDDEN
    }
}
