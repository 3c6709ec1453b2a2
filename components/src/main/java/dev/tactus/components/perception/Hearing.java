package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import java.lang.invoke.MethodHandles;

/**
 * Lets an entity hear each {@link Noise}, through walls too.
 *
 * @param keenness what a noise's range is multiplied by
 */
public record Hearing(
        @Default("1") @Range(min = 0) @Editable(category = "Senses", label = "Hearing", max = 5)
        float keenness) {
    public static final Component<Hearing> TYPE = Component.of(MethodHandles.lookup(), "tactus.hearing", Hearing.class);
    public static final FloatField KEENNESS = TYPE.floatField("keenness");
}
