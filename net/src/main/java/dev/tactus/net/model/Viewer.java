package dev.tactus.net.model;

import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/** Marks an entity that a client can have as its own, and see the world from. */
public record Viewer() {
    public static final Component<Viewer> TYPE = Component.of(MethodHandles.lookup(), "tactus.viewer", Viewer.class);
}
