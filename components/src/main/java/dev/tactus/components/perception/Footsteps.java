package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** Makes a {@link Noise} of this range every so often while the entity moves. */
public record Footsteps(
        @Default("10") @Range(min = 0) @Unit("m") @Editable(category = "Senses", label = "Footsteps carry", max = 100)
        float range,

        @Default("0.5") @Range(min = 0) @Unit("s") float seconds) {
    public static final Component<Footsteps> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.footsteps", Footsteps.class);
    public static final FloatField RANGE = TYPE.floatField("range");
    public static final FloatField SECONDS = TYPE.floatField("seconds");
}
