package dev.tactus.components.motion;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/**
 * Marks an entity that a system of its own moves. Its {@link Velocity} is not added to its position, and navigation leaves its height alone.
 *
 * @param aloft whether it is off the map's own ground, where no zone can catch it
 */
public record OwnMotion(boolean aloft) {
    public static final Component<OwnMotion> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.ownMotion", OwnMotion.class);
    public static final BooleanField ALOFT = TYPE.booleanField("aloft");
}
