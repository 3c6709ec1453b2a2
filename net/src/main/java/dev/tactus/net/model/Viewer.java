package dev.tactus.net.model;

import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/** Marks an entity that a newcomer can get as its character, unless it has an {@link Owner}. */
public record Viewer() {
    public static final Component<Viewer> TYPE = Component.of(MethodHandles.lookup(), "tactus.viewer", Viewer.class);
}
