package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import java.lang.invoke.MethodHandles;

/** Finds the walkers that have moved into a zone which they must keep out of. No built-in system makes one do so. */
final class ViolationSystem implements RowSystem {
    private static final Reason VIOLATED =
            Reason.of("tactus.zone-violated", "has moved into a zone that it must keep out of");

    /** An event: one walker, in one tick. */
    record Violation() {
        static final EventType<Violation> TYPE =
                EventType.of(MethodHandles.lookup(), "tactus.zoneViolation", Violation.class);
    }

    @Override
    public void declare(Access access) {
        access.with(Walker.TYPE)
                .reads(Position.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE, Velocity.TYPE)
                .optional(OwnMotion.TYPE, Carried.TYPE)
                .reads(NavQuery.RESOURCE)
                .uses(Mover.SCRATCH)
                .emits(Violation.TYPE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        if (!nav.hasZones()) return;
        Mover mover = tick.scratch(Mover.SCRATCH).show(rows);
        float[] x = rows.read(Position.X);
        float[] y = rows.read(Position.Y);
        float[] z = rows.read(Position.Z);
        boolean[] escaping = rows.read(Route.ESCAPING);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (escaping[i] || !nav.forbids(mover.at(i), x[i], y[i], z[i]) || PathState.isAloft(rows, i)) continue;
            if (hasDroppedIn(rows, i)) continue;
            tick.commands().emit(Violation.TYPE);
            tick.explain(rows.entities()[i], VIOLATED);
        }
    }

    /** As a runner does that starts above the ground. It leaves from the next tick on. */
    private static boolean hasDroppedIn(Rows rows, int row) {
        return rows.has(OwnMotion.TYPE) && rows.read(Velocity.X)[row] == 0 && rows.read(Velocity.Z)[row] == 0;
    }
}
