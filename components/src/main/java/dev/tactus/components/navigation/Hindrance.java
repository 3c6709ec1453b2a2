package dev.tactus.components.navigation;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import java.lang.invoke.MethodHandles;

/**
 * Avoidance or a motor sets this when something is in a walker's way in this tick, and navigation clears it. Only such a
 * walker is stuck, or makes do with a place near its goal. One that a system merely slows is not.
 *
 * @param goalTaken whether the one in its way stands on its goal, or has come to rest round it
 * @param crowded whether other bodies have lately been in its way. At rest, that lasts for as long as one stands at its goal
 * @param waiting whether it has stopped short of its goal for them, and will go on when that is free
 */
public record Hindrance(boolean now, boolean goalTaken, boolean crowded, boolean waiting) {
    public static final Component<Hindrance> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.hindrance", Hindrance.class);
    public static final BooleanField NOW = TYPE.booleanField("now");
    public static final BooleanField GOAL_TAKEN = TYPE.booleanField("goalTaken");
    public static final BooleanField CROWDED = TYPE.booleanField("crowded");
    public static final BooleanField WAITING = TYPE.booleanField("waiting");
}
