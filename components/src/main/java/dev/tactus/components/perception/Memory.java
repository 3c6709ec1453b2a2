package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** How long an observer keeps the {@link Proxy} of a target that it no longer perceives. */
public record Memory(
        @Default("5") @Range(min = 0) @Unit("s") @Editable(category = "Senses", label = "Memory", max = 60)
        float seconds) {
    public static final Component<Memory> TYPE = Component.of(MethodHandles.lookup(), "tactus.memory", Memory.class);
    public static final FloatField SECONDS = TYPE.floatField("seconds");
}
