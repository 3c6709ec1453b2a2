package dev.tactus.scenarios.outbreak;

import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/** Marks a place of the round that the simulated players go, in the order of their spawning. */
public record Checkpoint() {
    public static final Component<Checkpoint> TYPE =
            Component.of(MethodHandles.lookup(), "outbreak.checkpoint", Checkpoint.class);
}
