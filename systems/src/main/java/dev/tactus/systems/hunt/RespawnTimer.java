package dev.tactus.systems.hunt;

import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/** How many more ticks a quarry that was caught stays away. It is 0 for one that is at large. */
record RespawnTimer(int ticks) {
    static final Component<RespawnTimer> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.absence", RespawnTimer.class);
    static final IntField TICKS = TYPE.intField("ticks");
}
