package dev.tactus.systems.wander;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.wander.Wander;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.level.RandomPlaces;
import dev.tactus.systems.internal.shared.GoalSharing;

/** Gives each wanderer that has come to rest its next goal. */
final class WanderSystem implements RowSystem {
    private static final RandomStream GOALS = RandomStream.named("tactus.wander");
    private static final RandomStream PAUSES = RandomStream.named("tactus.wander-pause");
    private static final Scratch<RandomPlaces> PLACES = Scratch.of(RandomPlaces::new);
    private static final int IDLE = Route.Status.IDLE.ordinal();
    private static final int PENDING = Route.Status.PENDING.ordinal();
    private static final int WALKING = Route.Status.WALKING.ordinal();

    @Override
    public void declare(Access access) {
        access.reads(Wander.TYPE, Position.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE)
                .writes(Goal.TYPE, WanderState.TYPE)
                .reads(LiveLevel.RESOURCE)
                .uses(PLACES)
                .grain(1024);
        GoalSharing.declare(access);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        int[] status = rows.read(Route.STATUS);
        boolean[] paused = rows.read(Goal.PAUSED);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (GoalSharing.isInterrupted(rows, i)) continue;
            if (GoalSharing.resume(rows, i)
                    || (status[i] != WALKING && status[i] != PENDING && !paused[i] && hasRested(rows, i, tick))) {
                pickGoal(rows, i, tick);
            }
        }
    }

    private static boolean hasRested(Rows rows, int row, Tick tick) {
        int[] ticks = rows.write(WanderState.TICKS);
        if (ticks[row] < 0) {
            ticks[row] = tick.ticksIn(
                    rows.read(Wander.PAUSE)[row] * (0.5f + tick.randomFloat(PAUSES, rows.entities()[row], 0)));
        }
        return --ticks[row] < 0;
    }

    private static void pickGoal(Rows rows, int row, Tick tick) {
        float x = rows.read(Position.X)[row];
        float z = rows.read(Position.Z)[row];
        if (!rows.read(WanderState.BEGUN)[row]) {
            rows.write(WanderState.BEGUN)[row] = true;
            rows.write(WanderState.X)[row] = x;
            rows.write(WanderState.Z)[row] = z;
        }
        RandomPlaces places = tick.scratch(PLACES).of(tick, rows, row, GOALS);
        long zone = rows.read(Wander.ZONE)[row];
        float radius = rows.read(Wander.RADIUS)[row];
        boolean found = zone != Entities.NONE
                ? places.inZone(zone)
                : radius > 0
                        ? places.within(rows.read(WanderState.X)[row], rows.read(WanderState.Z)[row], radius)
                        : places.anywhere();
        // One that is walled in stays.
        if (found || rows.read(Route.STATUS)[row] == IDLE) {
            rows.write(Goal.X)[row] = found ? places.found.x : x;
            rows.write(Goal.Z)[row] = found ? places.found.y : z;
        }
    }
}
