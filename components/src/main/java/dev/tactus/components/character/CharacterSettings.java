package dev.tactus.components.character;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * The options of the characters plugin.
 *
 * @param fallDepth how far below the map's ground a runner counts as fallen
 */
public record CharacterSettings(
        @Default("20") @Range(min = 0.01, max = 1e4) @Unit("m/s²")
        float gravity,

        @Default("6") @Range(min = 0, max = 1e5) @Unit("m") float fallDepth) {
    public static final Settings<CharacterSettings> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.characters", CharacterSettings.class);
}
