package dev.tactus.components.wander;

import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * A walker that picks a random goal among the places that it can reach, and another each time that it arrives.
 *
 * @param radius if above 0, it keeps within this of where it started
 * @param zone if there is one, it keeps within that instead
 * @param pause how long it stays at each goal, on average
 */
public record Wander(
        @Range(min = 0) @Unit("m") @Editable(category = "Movement", subCategory = "Wandering", max = 200)
        float radius,

        @EntityRef(linked = true) long zone,

        @Range(min = 0, max = 1e6) @Unit("s") @Editable(category = "Movement", subCategory = "Wandering", max = 30)
        float pause) {
    public static final Component<Wander> TYPE = Component.of(MethodHandles.lookup(), "tactus.wander", Wander.class);
    public static final FloatField RADIUS = TYPE.floatField("radius");
    public static final LongField ZONE = TYPE.longField("zone");
    public static final FloatField PAUSE = TYPE.floatField("pause");
}
