package dev.tactus.components.wander;

import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/** A walker that picks a random goal among the cells that it can reach, and another each time that it arrives. */
public record Wander() {
    public static final Component<Wander> TYPE = Component.of(MethodHandles.lookup(), "tactus.wander", Wander.class);
}
