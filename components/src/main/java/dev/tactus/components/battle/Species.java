package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Required;
import java.util.List;

/** A kind of monster. Its type is given, and never inferred from its name. */
public record Species(
        @Required String type,
        Pattern pattern,
        Monster.Targeting targeting,
        @Inline Stats stats,
        List<String> skills) {
    /** The most skills of a species, and the most skills and items of a class. */
    public static final int MAX_SKILLS = 8;

    public Species {
        skills = List.copyOf(skills);
        Stats.TYPE.valuesOf(stats);
        if (skills.isEmpty() || skills.size() > MAX_SKILLS) {
            throw new IllegalArgumentException("a species has 1 to " + MAX_SKILLS + " skills, not " + skills.size()
                    + "; list them under \"skills\"");
        }
    }

    /** An order of preference, after which any usable skill will do. */
    public enum Pattern {
        /** Damage. */
        DAMAGE_DEALER,
        /** A buff that it lacks itself, and then damage or a debuff that the player lacks. */
        TANK,
        /** A heal for an ally below half of its HP. */
        HEALER,
        /** A buff for an ally. */
        SUPPORT
    }
}
