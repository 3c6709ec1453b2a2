package dev.tactus.components.companion;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/** One of the smart objects that a {@link Companion} has yet to take, oldest first. */
public record TrailItem(@EntityRef long object) {
    public static final ListComponent<TrailItem> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.trail", TrailItem.class, 64);
    public static final LongField OBJECT = LIST.longField("object");
}
