package dev.tactus.components.character;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** A box along the axes, with the middle of its bottom at its position. Runners stand on it, and routes go round it. */
public record Solid(
        @Default("1") @Range(min = 0.001, max = 1e5) @Unit("m")
        float width,

        @Default("1") @Range(min = 0.001, max = 1e5) @Unit("m")
        float height,

        @Default("1") @Range(min = 0.001, max = 1e5) @Unit("m")
        float depth) {
    public static final Component<Solid> TYPE = Component.of(MethodHandles.lookup(), "tactus.solid", Solid.class);
    public static final FloatField WIDTH = TYPE.floatField("width");
    public static final FloatField HEIGHT = TYPE.floatField("height");
    public static final FloatField DEPTH = TYPE.floatField("depth");
}
