package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/**
 * A skill or an item.
 *
 * @param power the HP that it gives, or takes at equal attack and defence
 * @param buff what a buff or debuff puts on its target
 * @param cooldown how many turns it then cannot be used
 */
public record Skill(
        Effect effect,
        @Range(min = 0, max = 1e6) int power,
        Symbol buff,
        Target target,
        @Range(min = 0, max = 1e6) int cooldown) {
    public static final Settings<Skill> TYPE = Settings.of(MethodHandles.lookup(), "tactus.skill", Skill.class);

    public Skill {
        if ((effect == Effect.BUFF || effect == Effect.DEBUFF) == buff.equals(Symbol.NONE)) {
            throw new IllegalArgumentException("a buff or debuff names its \"buff\", and no other skill does");
        }
    }

    /** What it does. */
    public enum Effect {
        DAMAGE,
        HEAL,
        BUFF,
        DEBUFF
    }

    /** Whom it goes to. Damage always goes to the other side. */
    public enum Target {
        /** The other side for a debuff, and otherwise whom its user picks. */
        CHOSEN,
        SELF,
        PLAYER
    }
}
