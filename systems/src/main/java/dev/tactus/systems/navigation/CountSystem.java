package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Route;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.level.Level;

/** Counts arrivals, and the walkers that have moved to where they may not be. */
final class CountSystem implements SerialSystem {
    private static final Reason VIOLATED =
            Reason.of("tactus.zone-violated", "has moved into a zone that it must keep out of");

    @Override
    public void declare(Access access) {
        access.reads(Arrived.TYPE).queries(Trip.WALKERS).reads(Level.RESOURCE).writes(Totals.RESOURCE);
    }

    @Override
    public void update(Tick tick) {
        Totals totals = tick.write(Totals.RESOURCE);
        totals.arrivals += tick.events(Arrived.TYPE).size();
        if (!tick.read(Level.RESOURCE).hasZones()) {
            return;
        }
        for (Cursor rows = tick.query(Trip.WALKERS); rows.next(); ) {
            countViolations(rows, tick, totals);
        }
    }

    private static void countViolations(Rows rows, Tick tick, Totals totals) {
        Level level = tick.read(Level.RESOURCE);
        float[] x = rows.read(Position.X);
        float[] z = rows.read(Position.Z);
        float[] radius = rows.read(Body.RADIUS);
        int[] classes = rows.read(AgentClass.NAME);
        boolean[] escaping = rows.read(Route.ESCAPING);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (escaping[i] || Trip.isAloft(rows, i) || !level.forbids(classes[i], x[i], z[i], radius[i])) {
                continue;
            }
            totals.zoneViolations++;
            tick.explain(rows.entities()[i], VIOLATED);
        }
    }
}
