package dev.tactus.components.companion;

import dev.tactus.components.character.Spot;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.LongField;
import java.lang.invoke.MethodHandles;

/**
 * What a smart object of a trail has beside its order.
 *
 * @param to where a jump or a drop ends
 * @param tick when the leader did it
 */
public record Mark(Spot at, Spot to, long tick) {
    public static final Component<Mark> TYPE = Component.of(MethodHandles.lookup(), "tactus.mark", Mark.class);
    public static final LongField TICK = TYPE.longField("tick");
}
