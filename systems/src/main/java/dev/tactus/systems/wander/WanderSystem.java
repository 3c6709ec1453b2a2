package dev.tactus.systems.wander;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.wander.Wander;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.level.Level;
import dev.tactus.systems.path.Cell;
import dev.tactus.systems.path.NavGrid;

/** Picks evenly among the other nodes of a wanderer's connected area. */
final class WanderSystem implements RowSystem {
    private static final RandomStream GOALS = RandomStream.named("tactus.wander");
    private static final int IDLE = Route.Status.IDLE.ordinal();
    private static final int PENDING = Route.Status.PENDING.ordinal();
    private static final int WALKING = Route.Status.WALKING.ordinal();

    @Override
    public void declare(Access access) {
        access.with(Wander.TYPE)
                .reads(Position.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE)
                .writes(Goal.TYPE);
        access.reads(Level.RESOURCE).grain(8192);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        int[] status = rows.read(Route.STATUS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (status[i] != WALKING && status[i] != PENDING) {
                pickGoal(rows, i, tick);
            }
        }
    }

    private static void pickGoal(Rows rows, int row, Tick tick) {
        Level level = tick.read(Level.RESOURCE);
        NavGrid grid = level.gridOf(rows, row);
        int here = grid == null ? Cell.NONE : level.nodeOf(grid, rows, row);
        if (grid != null && grid.reachableCount(here) > 1) {
            int others = grid.reachableCount(here) - 1;
            int node = grid.reachableCell(here, tick.randomInt(GOALS, rows.entities()[row], 0, others));
            if (node == here) {
                // The last node stands in for the own one.
                node = grid.reachableCell(here, others);
            }
            setGoal(rows, row, level.xOf(grid, node), level.zOf(grid, node));
        } else if (rows.read(Route.STATUS)[row] == IDLE) {
            setGoal(rows, row, rows.read(Position.X)[row], rows.read(Position.Z)[row]); // It is walled in, and stays.
        }
    }

    private static void setGoal(Rows rows, int row, float x, float z) {
        rows.write(Goal.X)[row] = x;
        rows.write(Goal.Z)[row] = z;
    }
}
