package dev.tactus.systems.wander;

import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.wander.Wander;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.path.Cell;
import dev.tactus.systems.path.NavGrid;

/** Picks evenly among the other cells of a wanderer's connected area. */
final class WanderSystem implements RowSystem {
    private static final RandomStream GOALS = RandomStream.named("tactus.wander");
    private static final int IDLE = Route.Status.IDLE.ordinal();
    private static final int PENDING = Route.Status.PENDING.ordinal();
    private static final int WALKING = Route.Status.WALKING.ordinal();

    @Override
    public void declare(Access access) {
        access.with(Wander.TYPE).reads(Position.TYPE, Route.TYPE).writes(Goal.TYPE);
        access.reads(NavGrid.RESOURCE).grain(8192);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        int[] status = rows.read(Route.STATUS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (status[i] != WALKING && status[i] != PENDING) pickGoal(rows, i, tick);
        }
    }

    private static void pickGoal(Rows rows, int row, Tick tick) {
        NavGrid grid = tick.read(NavGrid.RESOURCE);
        float x = rows.read(Position.X)[row];
        float z = rows.read(Position.Z)[row];
        int here = grid.cellAt(x, z);
        int others = grid.reachableCount(here) - 1;
        if (others > 0) {
            int index = tick.randomInt(GOALS, rows.entities()[row], 0, others);
            int cell = grid.reachableCell(here, index);
            if (cell == here) cell = grid.reachableCell(here, others); // The last cell stands in for the own one.
            setGoal(
                    rows,
                    row,
                    grid.map().centreOf(Cell.column(cell)),
                    grid.map().centreOf(Cell.row(cell)));
        } else if (rows.read(Route.STATUS)[row] == IDLE) {
            setGoal(rows, row, x, z); // It is walled in, and stays.
        }
    }

    private static void setGoal(Rows rows, int row, float x, float z) {
        rows.write(Goal.X)[row] = x;
        rows.write(Goal.Z)[row] = z;
    }
}
