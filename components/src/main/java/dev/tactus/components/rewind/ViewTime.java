package dev.tactus.components.rewind;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.DoubleField;
import java.lang.invoke.MethodHandles;

/**
 * The moment that a player had on the screen at their last input that was not a held one.
 *
 * @param tick of the world, with a fraction. With 0, it is the present
 */
public record ViewTime(double tick) {
    public static final Component<ViewTime> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.viewTime", ViewTime.class);
    public static final DoubleField TICK = TYPE.doubleField("tick");
}
