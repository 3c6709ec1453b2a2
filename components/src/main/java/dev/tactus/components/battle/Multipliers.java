package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * Factors on damage.
 *
 * @param weak on what a type takes from the class that it is weak to
 * @param strong on what it deals to the class that it is strong against
 */
public record Multipliers(
        @Default("1.5") @Range(min = 0, max = 1e3) float weak,
        @Default("1.5") @Range(min = 0, max = 1e3) float strong,
        @Default("2") @Range(min = 0, max = 1e3) float critical,
        @Default("0.1") @Range(min = 0, max = 1) float criticalChance) {
    public static final Settings<Multipliers> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.multipliers", Multipliers.class);
}
