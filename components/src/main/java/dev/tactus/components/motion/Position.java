package dev.tactus.components.motion;

import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/** Where an entity is in the world. */
public record Position(
        @Unit("m") float x, @Unit("m") float y, @Unit("m") float z) {
    public static final Component<Position> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.position", Position.class);
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
}
