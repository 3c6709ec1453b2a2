package dev.tactus.components.navigation;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * How much searching a tick does. Both numbers affect results, and the thread count does not.
 *
 * @param lanes how many searches can be under way at once, which is also the most threads that they can use
 * @param budgetExpansions the most nodes that all searches together expand in one tick
 */
public record NavigationSettings(
        @Default("8") @Range(min = 1, max = 64) int lanes,
        @Default("10000") @Range(min = 64) int budgetExpansions) {
    public static final Settings<NavigationSettings> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.navigation", NavigationSettings.class);
}
