package dev.tactus.components.hunt;

import dev.tactus.components.decision.Strike;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/**
 * An entity that a {@link Strike} on it catches. It is then disabled for a time, and comes back at a random place
 * that it could have walked to.
 *
 * @param respawns whether it comes back at all. Otherwise it is despawned
 */
public record Quarry(
        @Default("true") boolean respawns,
        @Default("2") @Range(min = 0, max = 1e6) @Unit("s") float respawnSeconds) {
    public static final Component<Quarry> TYPE = Component.of(MethodHandles.lookup(), "tactus.quarry", Quarry.class);
    public static final BooleanField RESPAWNS = TYPE.booleanField("respawns");
    public static final FloatField RESPAWN_SECONDS = TYPE.floatField("respawnSeconds");
}
