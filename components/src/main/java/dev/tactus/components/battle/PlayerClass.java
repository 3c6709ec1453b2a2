package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Range;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A kind of player, with how many of each item it brings to a battle. */
public record PlayerClass(
        @Inline Stats stats,
        List<String> skills,
        @Range(min = 0) Map<String, Integer> items) {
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
