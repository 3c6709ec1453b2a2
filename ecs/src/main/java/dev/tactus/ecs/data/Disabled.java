package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;

/**
 * A tag that takes an entity out of the simulation's rounds. Row systems and queries pass it over, unless they name
 * this type as required or optional. Every world knows it.
 */
public record Disabled() {
    public static final Component<Disabled> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.disabled", Disabled.class);
}
