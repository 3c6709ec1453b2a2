package dev.tactus.components.rewind;

import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/** Marks an entity that shots can hit: on its hit capsules if it is rigged, or else on the capsule that fills its body. */
public record Hitbox() {
    public static final Component<Hitbox> TYPE = Component.of(MethodHandles.lookup(), "tactus.hitbox", Hitbox.class);
}
