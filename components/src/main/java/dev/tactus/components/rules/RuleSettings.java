package dev.tactus.components.rules;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * How many entities a model's rules may make.
 *
 * @param maxEntities a rule that would spawn beyond this many in the world, or emit more in a tick, fails the run
 * @param reserve for how many of each prefab that rules spawn there is room from the start. More make ticks allocate
 */
public record RuleSettings(
        @Default("1000000") @Range(min = 1, max = Entities.MAX_COUNT)
        int maxEntities,

        @Default("1024") @Range(min = 0, max = Entities.MAX_COUNT)
        int reserve) {
    public static final Settings<RuleSettings> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.rules", RuleSettings.class);
}
