package dev.tactus.components.battle;

import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** One of a battle's monsters, of which the first has the id 1. What is left open is settled when the battle starts. */
public record Monster(Symbol species, Intelligence intelligence, Personality personality, Targeting targeting) {
    public static final ListComponent<Monster> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.monster", Monster.class, 7);
    public static final IntField SPECIES = LIST.intField("species");
    public static final IntField INTELLIGENCE = LIST.intField("intelligence");
    public static final IntField PERSONALITY = LIST.intField("personality");
    public static final IntField TARGETING = LIST.intField("targeting");

    /** How often it ignores its AI and picks a random skill: half of the time, a quarter, or never. */
    public enum Intelligence {
        DRAWN,
        DIM,
        AVERAGE,
        BRIGHT
    }

    /** What it does whatever its attack pattern. */
    public enum Personality {
        DRAWN,
        /** It strikes back on its turn after it was attacked. */
        SHORT_TEMPERED,
        /** It keeps for itself any heal or buff that could have gone to an ally. */
        EGOTISTIC,
        /** It leaves the player alone until it is the last one standing. */
        COWARD,
        /** It aids the ally that was attacked since its last turn. */
        PROTECTIVE,
        CARELESS
    }

    /** Which ally it aids. Ties go to the lowest id. */
    public enum Targeting {
        /** That of its species, or for a species {@code RANDOM}. */
        USUAL,
        /** The one with the most HP now. */
        STRONGEST,
        /** One that lacks the skill's buff. */
        NON_MATCHING,
        RANDOM,
        /** One whose attack pattern is that. */
        TANK,
        /** The one with the lowest defence now. */
        DEFENCELESS
    }
}
