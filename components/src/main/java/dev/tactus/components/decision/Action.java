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

    /** With the default patience, and without an impact or conditions. */
    public static Action of(Movement movement, float reach, float seconds) {
        return new Action(movement, reach, seconds, 0, TYPE.defaults().patience, Symbol.NONE, When.ALWAYS);
    }

    /** One that ends in a strike of this radius, in metres. */
    public Action withImpact(float radius) {
        return new Action(movement, reach, seconds, radius, patience, needs, when);
    }

    /** One that only an agent with this ability can choose. */
    public Action needing(String ability) {
        return new Action(movement, reach, seconds, impact, patience, Symbol.of(ability), when);
    }

    /** One that can be chosen only with its target in sight, or only without. */
    public Action onlyWhen(When condition) {
        return new Action(movement, reach, seconds, impact, patience, needs, condition);
    }
}
