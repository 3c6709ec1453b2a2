package dev.tactus.systems.destination;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Bound;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Stuck;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector2f;

/**
 * Spreads a crowd over the zone that it is bound for. If all stopped at the nearest part, the first would keep the others
 * out. So a walker that has met others walks on to a random place once it is in, or if it is kept out.
 */
final class EnterSystem implements RowSystem {
    /** After so many places, a zone counts as full, and the walker waits at its nearest part. */
    private static final int MOST_TRIES = 5;

    @Override
    public void declare(Access access) {
        access.reads(Position.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE, Goal.TYPE)
                .writes(Bound.TYPE, Hindrance.TYPE)
                .looksUp(Position.TYPE, Zone.TYPE)
                .uses(Entrances.SCRATCH);
        access.reads(NavQuery.RESOURCE).reads(Stuck.TYPE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        long[] zones = rows.read(Bound.DESTINATION);
        int[] tries = rows.read(Bound.TRIES);
        float[] x = rows.read(Position.X);
        float[] y = rows.read(Position.Y);
        float[] z = rows.read(Position.Z);
        boolean[] crowded = rows.read(Hindrance.CROWDED);
        for (int row = rows.from(); row < rows.to(); row++) {
            boolean arrived = rows.read(Route.STATUS)[row] == Route.Status.ARRIVED.ordinal();
            if (!(arrived || crowded[row] || tries[row] > 0)) continue;
            if (!isEntering(rows, row, tick)) {
                rows.write(Bound.TRIES)[row] = 0;
            } else if (!nav.isIn(zones[row], x[row], y[row], z[row])) {
                if (arrived) refundTry(rows, row, nav);
                if (arrived || isHeldUp(rows, row, tick)) tryAnotherPlace(rows, row, tick);
            } else if (tries[row] == 0 && crowded[row]) {
                tryAnotherPlace(rows, row, tick);
            } else if (!arrived && isHeldUp(rows, row, tick)) {
                Entrances.aimAt(x[row], y[row], z[row], rows, row);
            }
        }
    }

    /** Another behaviour may have the walker, and one with a reach is meant to stop short. */
    private static boolean isEntering(Rows rows, int row, Tick tick) {
        return rows.read(Bound.REACH)[row] == 0
                && rows.read(Goal.X)[row] == rows.read(Bound.X)[row]
                && rows.read(Goal.Z)[row] == rows.read(Bound.Z)[row]
                && tick.has(rows.read(Bound.DESTINATION)[row], Zone.TYPE);
    }

    /** A place at the zone's very edge can be reached from outside, which says nothing of how full the zone is. */
    private static void refundTry(Rows rows, int row, NavQuery nav) {
        float x = rows.read(Bound.X)[row];
        float z = rows.read(Bound.Z)[row];
        float distance = Vector2f.distance(rows.read(Position.X)[row], rows.read(Position.Z)[row], x, z);
        if (distance <= rows.read(Body.RADIUS)[row] / 4
                && nav.isIn(rows.read(Bound.DESTINATION)[row], x, rows.read(Bound.Y)[row], z)) {
            rows.write(Bound.TRIES)[row] = Math.min(rows.read(Bound.TRIES)[row], MOST_TRIES - 1);
        }
    }

    /** One that is stuck on its way to the nearest part may be far off yet, as in a queue at a door. */
    private static boolean isHeldUp(Rows rows, int row, Tick tick) {
        if (rows.read(Hindrance.GOAL_TAKEN)[row]) return true;
        if (rows.read(Bound.TRIES)[row] == 0) return false;
        Events stuck = tick.events(Stuck.TYPE);
        long[] walkers = stuck.read(Stuck.WALKER);
        for (int i = 0; i < stuck.size(); i++) {
            if (walkers[i] == rows.entities()[row]) return true;
        }
        return false;
    }

    private static void tryAnotherPlace(Rows rows, int row, Tick tick) {
        int[] tries = rows.write(Bound.TRIES);
        if (tries[row] > MOST_TRIES) return;
        long zone = rows.read(Bound.DESTINATION)[row];
        Entrances entrance = tick.scratch(Entrances.SCRATCH);
        if (tries[row]++ == MOST_TRIES || !entrance.draw(rows, row, zone, tick)) entrance.find(rows, row, zone, tick);
        Entrances.aimAt(entrance.found.x, entrance.found.y, entrance.found.z, rows, row);
        // That was said of the place before.
        rows.write(Hindrance.GOAL_TAKEN)[row] = false;
    }
}
