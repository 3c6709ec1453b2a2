package dev.tactus.components.rig;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** The point in the world that an entity's modifiers go for, where they are {@code aimed}. */
public record Aim(
        @Unit("m") float x, @Unit("m") float y, @Unit("m") float z) {
    public static final Component<Aim> TYPE = Component.of(MethodHandles.lookup(), "tactus.aim", Aim.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
}
