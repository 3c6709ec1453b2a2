package dev.tactus.net.model;

import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/** Marks an entity that clients see while it is near them. */
public record Networked() {
    public static final Component<Networked> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.networked", Networked.class);
}
