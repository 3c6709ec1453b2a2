package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/** What a species or a class starts with. */
public record Stats(
        @Default("100") @Range(min = 1, max = 1e9) int hp,
        @Default("10") @Range(min = 0, max = 1e6) int attack,
        @Default("10") @Range(min = 1, max = 1e6) int defence,
        @Default("10") @Range(min = 0, max = 1e6) int speed) {
    public static final Settings<Stats> TYPE = Settings.of(MethodHandles.lookup(), "tactus.stats", Stats.class);
}
