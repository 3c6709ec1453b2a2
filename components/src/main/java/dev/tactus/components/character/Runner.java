package dev.tactus.components.character;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/**
 * A character: an upright cylinder with its feet at its position, which its {@link Controls} move. One that is also a walker with a goal follows its route instead.
 *
 * @param jumpSpeed how fast it leaves the ground
 * @param step the highest edge that it walks up or down
 */
public record Runner(
        @Default("5")
        @Range(min = 0, max = 100)
        @Unit("m/s")
        @Editable(category = "Movement", subCategory = "Running", max = 30)
        float speed,

        @Default("7")
        @Range(min = 0, max = 1e3)
        @Unit("m/s")
        @Editable(category = "Movement", subCategory = "Running", max = 30)
        float jumpSpeed,

        @Default("1.7") @Range(min = 0.01, max = 1e3) @Unit("m")
        float height,

        @Default("0.35") @Range(min = 0.01, max = 1e3) @Unit("m")
        float step) {
    public static final Component<Runner> TYPE = Component.of(MethodHandles.lookup(), "tactus.runner", Runner.class);
    public static final FloatField SPEED = TYPE.floatField("speed");
    public static final FloatField JUMP_SPEED = TYPE.floatField("jumpSpeed");
    public static final FloatField HEIGHT = TYPE.floatField("height");
    public static final FloatField STEP = TYPE.floatField("step");
}
