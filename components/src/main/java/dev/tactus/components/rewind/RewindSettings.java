package dev.tactus.components.rewind;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * The options of the rewind plugin.
 *
 * @param seconds how far back a shot can be cast, whatever a client says
 */
public record RewindSettings(
        @Default("0.5") @Range(min = 0, max = 5) @Unit("s") float seconds) {
    public static final Settings<RewindSettings> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.rewind", RewindSettings.class);
}
