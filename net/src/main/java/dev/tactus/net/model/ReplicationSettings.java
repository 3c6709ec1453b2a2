package dev.tactus.net.model;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import java.lang.invoke.MethodHandles;

/**
 * The options of the replication plugin.
 *
 * @param priorities those that it starts with
 * @param precision the step of positions
 * @param maxKnown the most entities that one client knows at once
 * @param inputRate how many of a client's inputs are applied in a second, with two seconds' worth at once. Any more wait
 */
public record ReplicationSettings(
        Priorities priorities,

        @Default("0.05") @Range(min = 0.001, max = 100) @Unit("m")
        float precision,

        @Default("1024") @Range(min = 16, max = 16_384) int maxKnown,
        @Default("256") @Range(min = 1, max = 65_536) int maxClients,
        @Default("250") @Range(min = 1, max = 500) int inputRate) {
    public static final Settings<ReplicationSettings> TYPE =
            Settings.of(MethodHandles.lookup(), "tactus.replication", ReplicationSettings.class);
}
