package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Accessor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector2f;

/** Keeps each goal on its target, and finds the walkers whose routes no longer fit their goals or their places. */
final class GoalReviewSystem implements RowSystem {
    private static final Scratch<GoalColumns> GOAL = Scratch.of(GoalColumns::new);

    @Override
    public void declare(Access access) {
        access.reads(Walker.TYPE, Position.TYPE, Body.TYPE, AgentClass.TYPE, Corner.LIST, Step.TYPE)
                .writes(Route.TYPE, PathState.TYPE, Goal.TYPE);
        access.optional(Goal.TYPE)
                .looksUp(Position.TYPE)
                .reads(NavQuery.RESOURCE)
                .reads(Departures.RESOURCE)
                .uses(GOAL)
                .grain(1024);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        comparePlaces(rows);
        if (!rows.has(Goal.TYPE)) {
            for (int i = rows.from(), end = rows.to(); i < end; i++) {
                rows.write(PathState.DIRECT)[i] = false;
                rest(rows, i);
            }
            return;
        }
        trackTargets(rows, tick);
        compareTerms(rows);
        compareGoals(rows, tick.read(NavQuery.RESOURCE).resolution());
    }

    /** One that something else has moved plans again. Unless that was by less than its radius, it stands meanwhile. */
    private static void comparePlaces(Rows rows) {
        float[] x = rows.read(Position.X);
        float[] z = rows.read(Position.Z);
        double[] leftX = rows.read(Step.X);
        double[] leftZ = rows.read(Step.Z);
        int[] status = rows.write(Route.STATUS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (((float) leftX[i] == x[i] && (float) leftZ[i] == z[i])
                    || status[i] != PathState.WALKING
                    || rows.read(PathState.DIRECT)[i]) {
                continue;
            }
            if (Vector2f.distance(x[i], z[i], (float) leftX[i], (float) leftZ[i]) < rows.read(Body.RADIUS)[i]) {
                rows.write(PathState.STALE)[i] = true;
            } else status[i] = PathState.PENDING;
        }
    }

    private static void trackTargets(Rows rows, Tick tick) {
        Accessor positions = tick.accessor(Position.TYPE);
        long[] targets = rows.read(Goal.TARGET);
        GoalColumns goal = tick.scratch(GOAL);
        goal.show(rows, GoalColumns.OWN);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (targets[i] == Entities.NONE) continue;
            if (positions.has(targets[i])) {
                goal.x[i] = positions.get(targets[i], Position.X);
                goal.y[i] = positions.get(targets[i], Position.Y);
                goal.z[i] = positions.get(targets[i], Position.Z);
            } else {
                tick.read(Departures.RESOURCE).recall(goal, i);
            }
        }
    }

    /** Only a walker that is caught has anywhere to go without a goal. */
    private static void rest(Rows rows, int row) {
        int[] status = rows.write(Route.STATUS);
        if (!rows.read(Route.ESCAPING)[row]) {
            status[row] = PathState.IDLE;
        } else if (status[row] == PathState.IDLE) {
            status[row] = PathState.PENDING;
        }
    }

    /** A path for another body or class may not be safe, so the walker stands until it has the new one. */
    private static void compareTerms(Rows rows) {
        float[] radius = rows.read(Body.RADIUS);
        int[] classes = rows.read(AgentClass.NAME);
        float[] maxSlope = rows.read(AgentClass.MAX_SLOPE);
        float[] reach = rows.read(Goal.REACH);
        boolean[] sight = rows.read(Goal.SIGHT);
        boolean[] paused = rows.read(Goal.PAUSED);
        boolean[] direct = rows.read(PathState.DIRECT);
        int[] unreachable = rows.read(Walker.UNREACHABLE);
        int[] terms = rows.read(PathState.TERMS);
        int[] status = rows.write(Route.STATUS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (paused[i]) {
                if (!direct[i]) rest(rows, i);
            } else if (status[i] == PathState.IDLE
                    || terms[i]
                            != PathState.terms(
                                    radius[i], classes[i], maxSlope[i], reach[i], sight[i], unreachable[i])) {
                status[i] = PathState.PENDING;
                rows.write(PathState.ANNOUNCED)[i] = false;
            }
        }
    }

    private static void compareGoals(Rows rows, float resolution) {
        float[] goalX = rows.read(Goal.X);
        float[] goalY = rows.read(Goal.Y);
        float[] goalZ = rows.read(Goal.Z);
        float[] plannedX = rows.read(PathState.GOAL_X);
        float[] plannedY = rows.read(PathState.GOAL_Y);
        float[] plannedZ = rows.read(PathState.GOAL_Z);
        boolean[] paused = rows.read(Goal.PAUSED);
        float[] x = rows.read(Position.X);
        float[] z = rows.read(Position.Z);
        int[] status = rows.write(Route.STATUS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (paused[i]) continue;
            if (Float.compare(goalX[i], plannedX[i]) != 0
                    || Float.compare(goalZ[i], plannedZ[i]) != 0
                    || Float.compare(goalY[i], plannedY[i]) != 0) {
                followGoal(rows, i);
            } else if (status[i] == PathState.ARRIVED
                    // Most stand at their goals, and looking up a route's end would miss the cache.
                    && Vector2f.distanceSquared(x[i], z[i], goalX[i], goalZ[i]) > resolution * resolution
                    && isDisplaced(rows, i, resolution)) {
                status[i] = PathState.PENDING;
            }
        }
    }

    /** One that stands by its target stays {@code ARRIVED} for as long as it need not move. */
    private static void followGoal(Rows rows, int row) {
        boolean chasing = rows.read(Goal.TARGET)[row] != Entities.NONE;
        rows.write(PathState.ANNOUNCED)[row] &= chasing;
        if (rows.read(Route.STATUS)[row] != PathState.WALKING) {
            rows.write(PathState.STALE)[row] = true;
            if (!chasing) {
                rows.write(Route.STATUS)[row] = PathState.PENDING;
            }
        } else if (!rows.read(PathState.EXIT)[row]) {
            rows.write(PathState.STALE)[row] |= !chasing
                    || Math.abs(rows.read(Goal.Y)[row] - rows.read(PathState.GOAL_Y)[row]) > Body.USUAL_HEIGHT
                    || Goal.isOutdated(
                            rows.read(PathState.GOAL_X)[row],
                            rows.read(PathState.GOAL_Z)[row],
                            rows.read(Goal.X)[row],
                            rows.read(Goal.Z)[row],
                            rows.read(Position.X)[row],
                            rows.read(Position.Z)[row]);
        }
    }

    private static boolean isDisplaced(Rows rows, int row, float resolution) {
        Lists corners = rows.read(Corner.LIST);
        int last = corners.start(row) + corners.size(row) - 1;
        return corners.size(row) > 0
                && Vector2f.distance(
                                rows.read(Position.X)[row],
                                rows.read(Position.Z)[row],
                                corners.read(Corner.X)[last],
                                corners.read(Corner.Z)[last])
                        > resolution + rows.read(Body.RADIUS)[row];
    }
}
