package dev.tactus.components.character;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/**
 * A {@link Solid} that goes from its position through its {@link Stop}s and back, and carries its riders.
 *
 * @param pause how long it stays at each stop
 * @param loop whether it returns from the last stop straight to the start
 * @param phase the share of a round that it has done
 */
public record Platform(
        @Default("2") @Range(min = 0, max = 1e3) @Unit("m/s") @Editable(category = "Platform", max = 20)
        float speed,

        @Range(min = 0, max = 1e6) @Unit("s") @Editable(category = "Platform", max = 20)
        float pause,

        boolean loop,
        @Range(min = 0, max = 1) float phase) {
    public static final Component<Platform> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.platform", Platform.class);
    public static final FloatField SPEED = TYPE.floatField("speed");
    public static final FloatField PAUSE = TYPE.floatField("pause");
    public static final BooleanField LOOP = TYPE.booleanField("loop");
    public static final FloatField PHASE = TYPE.floatField("phase");
}
