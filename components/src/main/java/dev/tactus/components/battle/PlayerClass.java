package dev.tactus.components.battle;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A kind of player, with how many of each item it brings to a battle. */
public record PlayerClass(Stats stats, List<String> skills, Map<String, Integer> items) {
    public PlayerClass {
        skills = List.copyOf(skills);
        items = Collections.unmodifiableMap(new TreeMap<>(items));
        Stats.TYPE.valuesOf(stats);
        if (skills.isEmpty() || skills.size() + items.size() > Species.MAX_SKILLS) {
            throw new IllegalArgumentException("a class has a skill or more, and up to " + Species.MAX_SKILLS
                    + " skills and kinds of item together");
        }
    }
}
