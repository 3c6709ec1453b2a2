package dev.tactus.systems.navigation;

import dev.tactus.components.navigation.Arrived;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;

/** Counts arrivals. */
final class CountSystem implements SerialSystem {
    @Override
    public void declare(Access access) {
        access.reads(Arrived.TYPE).writes(Totals.RESOURCE);
    }

    @Override
    public void update(Tick tick) {
        tick.write(Totals.RESOURCE).arrivals += tick.events(Arrived.TYPE).size();
    }
}
