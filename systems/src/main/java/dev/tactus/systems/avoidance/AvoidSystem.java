package dev.tactus.systems.avoidance;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Avoidance;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Flow;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.motion.MotionPlugin;
import dev.tactus.systems.navigation.NavigationPlugin;
import java.util.Arrays;
import org.joml.Vector2f;

/**
 * Turns each avoiding walker's wished velocity into a safe one. Walkers take turns to make decisions, and in every tick they are
 * kept apart. One that is in the air keeps to its wish.
 */
final class AvoidSystem implements RowSystem {
    private static final Scratch<Steering> STEERING = Scratch.of(Steering::new);

    @Override
    public void declare(Access access) {
        access.reads(Avoidance.TYPE, Walker.TYPE, Position.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE, Corner.LIST)
                .writes(Velocity.TYPE, AvoidanceState.TYPE, Hindrance.TYPE)
                .optional(OwnMotion.TYPE, Goal.TYPE, Flow.TYPE)
                .looksUp(Goal.TYPE, Route.TYPE, Position.TYPE)
                .without(Carried.TYPE)
                .uses(STEERING)
                .grain(256);
        access.reads(Crowd.RESOURCE)
                .reads(NavQuery.RESOURCE)
                .after(NavigationPlugin.FOLLOW)
                .before(MotionPlugin.MOVE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        Steering steering = tick.scratch(STEERING);
        steering.walker.show(rows, tick);
        decide(steering, rows, tick);
        float[] velocityX = rows.write(Velocity.X);
        float[] velocityZ = rows.write(Velocity.Z);
        StateColumns state = steering.walker.state;
        if (steering.walker.crowd.hasNewcomers) Arrays.fill(state.safeFor, rows.from(), rows.to(), 0);
        boolean[] hindered = rows.write(Hindrance.NOW);
        boolean[] crowded = steering.walker.crowded;
        boolean[] on = rows.read(Avoidance.ON);
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            boolean steered = state.steered[row];
            float x = steered ? state.steerX[row] : velocityX[row];
            float z = steered ? state.steerZ[row] : velocityZ[row];
            boolean safe = state.safeFor[row] > 0;
            if (safe) state.safeFor[row]--;
            if (!on[row] || !(safe || (x == 0 && z == 0))) {
                steering.walker.moveTo(row, x, z);
                keepSafe(steering, rows, row, tick.seconds());
                x = steering.constraints.x;
                z = steering.constraints.z;
            }
            boolean turned = x != velocityX[row] || z != velocityZ[row];
            hindered[row] |= turned;
            crowded[row] |= turned;
            velocityX[row] = x;
            velocityZ[row] = z;
        }
    }

    private static void decide(Steering steering, Rows rows, Tick tick) {
        int rate = Math.round(1 / tick.seconds());
        float seconds = Math.max(Steering.PERIOD, tick.seconds());
        int phase = (int) (tick.number() % rate);
        long[] entities = rows.entities();
        float[] wishX = rows.read(Velocity.X);
        float[] wishZ = rows.read(Velocity.Z);
        float[] oldX = rows.read(AvoidanceState.WISH_X);
        float[] oldZ = rows.read(AvoidanceState.WISH_Z);
        boolean[] on = rows.read(Avoidance.ON);
        boolean[] escaping = rows.read(Route.ESCAPING);
        boolean runs = rows.has(OwnMotion.TYPE);
        int[] skips = rows.write(AvoidanceState.SKIPS);
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            boolean due =
                    (phase + Entities.index(entities[row])) * Steering.RATE % rate < Steering.RATE && skips[row]-- <= 0;
            float change = Vector2f.distanceSquared(wishX[row], wishZ[row], oldX[row], oldZ[row]);
            if (!due && 4 * change <= oldX[row] * oldX[row] + oldZ[row] * oldZ[row]) continue;
            if ((!on[row] || runs) && isExcused(rows, row)) {
                forget(rows, row);
                continue;
            }
            steering.walker.moveTo(row, wishX[row], wishZ[row]);
            if (escaping[row]) {
                forget(rows, row);
                steering.escape();
            } else steering.decide(seconds, due);
        }
    }

    /** A new runner counts as aloft until its motor has found the ground. */
    private static boolean isExcused(Rows rows, int row) {
        return !rows.read(Avoidance.ON)[row]
                || (rows.has(OwnMotion.TYPE) && rows.read(OwnMotion.ALOFT)[row] && rows.read(Velocity.Y)[row] != 0);
    }

    private static void forget(Rows rows, int row) {
        rows.write(AvoidanceState.STEERED)[row] = false;
        rows.write(AvoidanceState.SKIPS)[row] = 0;
        rows.write(AvoidanceState.SAFE_FOR)[row] = 0;
        rows.write(AvoidanceState.CLAIM)[row] = 0;
        rows.write(AvoidanceState.DEPTH)[row] = 0;
        rows.write(AvoidanceState.DRIVE_X)[row] = 0;
        rows.write(AvoidanceState.DRIVE_Z)[row] = 0;
        rows.write(Hindrance.GOAL_TAKEN)[row] = false;
        rows.write(Hindrance.CROWDED)[row] = false;
    }

    /** Leaves what becomes of the velocity that the walker was given in the constraints. */
    private static void keepSafe(Steering steering, Rows rows, int row, float seconds) {
        Avoider walker = steering.walker;
        VelocityConstraints constraints = steering.constraints;
        float reach = 2 * seconds * walker.wished;
        float seen = walker.look(reach, 0);
        constraints.x = walker.wishX;
        constraints.z = walker.wishZ;
        float nearest = steering.separation.leastGap();
        walker.state.overlapping[row] = nearest < 0 && steering.separation.isOverlapping();
        if ((nearest >= reach && seen == reach) || isExcused(rows, row)) return;
        boolean piled = walker.state.piled[row];
        float share = walker.yielding == 0 ? steering.separation.brake(walker.wishX, walker.wishZ, seconds) : 1;
        // It goes no further than it has seen.
        if (seen < reach && !piled) share *= Math.max(seen / reach, 0.01f);
        constraints.clear(walker.wished * share);
        steering.separation.keepApart(2 * seconds, piled);
        if (rows.read(Route.ESCAPING)[row]) constraints.solve(walker.wishX * share, walker.wishZ * share);
        else steering.separation.solve(walker.wishX * share, walker.wishZ * share, seconds);
    }
}
