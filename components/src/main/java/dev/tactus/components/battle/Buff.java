package dev.tactus.components.battle;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * Factors on a fighter's stats. Using it again starts its time anew.
 *
 * @param turns for how many it lasts after the one in which it is given
 */
public record Buff(
        @Default("1") @Range(min = 0, max = 1e3) float attack,
        @Default("1") @Range(min = 0, max = 1e3) float defence,
        @Default("1") @Range(min = 0, max = 1e3) float speed,
        @Default("3") @Range(min = 0, max = 1e6) int turns) {
    public static final Settings<Buff> TYPE = Settings.of(MethodHandles.lookup(), "tactus.buff", Buff.class);
}
