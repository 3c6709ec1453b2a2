package dev.tactus.components.battle;

import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.TreeMap;

/** A type, and the classes that it takes more damage from and deals more to. */
public record MonsterType(Symbol colour, Symbol weakTo, Symbol strongAgainst) {
    public static final Settings<MonsterType> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.monsterType", MonsterType.class);

    /** Sprite, baron, brute and mystic. */
    public static Map<String, MonsterType> standard() {
        return new TreeMap<>(Map.of(
                "sprite",
                of("green", "scientist", "soldier"),
                "baron",
                of("blue", "recruit", "worker"),
                "brute",
                of("orange", "soldier", "scientist"),
                "mystic",
                of("purple", "worker", "recruit")));
    }

    private static MonsterType of(String colour, String weakTo, String strongAgainst) {
        return new MonsterType(Symbol.of(colour), Symbol.of(weakTo), Symbol.of(strongAgainst));
    }
}
