package dev.tactus.systems.flow;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Flow;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.path.Cell;
import dev.tactus.systems.internal.path.NavGrid;
import java.util.Objects;
import org.joml.Vector2f;

/** Aims each follower at the furthest of the next few nodes of its way that it can walk to in a straight line. */
final class FlowSystem implements RowSystem {
    private static final int LOOK_AHEAD = 5;

    @Override
    public void declare(Access access) {
        access.reads(Position.TYPE, Body.TYPE, AgentClass.TYPE, Walker.TYPE)
                .writes(Flow.TYPE, Goal.TYPE)
                .optional(Goal.TYPE)
                .reads(LiveLevel.RESOURCE)
                .reads(FlowFields.RESOURCE)
                .before("navigation.goals")
                .after("flow.fields");
    }

    @Override
    public void update(Rows rows, Tick tick) {
        LiveLevel level = tick.read(LiveLevel.RESOURCE);
        FlowFields fields = tick.read(FlowFields.RESOURCE);
        long[] lures = rows.read(Flow.LURE);
        boolean[] flowing = rows.write(Flow.FLOWING);
        float[] x = rows.read(Position.X);
        float[] z = rows.read(Position.Z);
        float[] radius = rows.read(Body.RADIUS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            FlowFields.Entry entry = fields.of(lures[i]);
            NavGrid grid = entry == null ? null : entry.grid;
            int node = grid == null ? Cell.NONE : level.nodeNear(grid, x[i], z[i], radius[i]);
            boolean flows = entry != null
                    && grid != null
                    && entry.field.cost(node) < Double.POSITIVE_INFINITY
                    && steer(rows, i, entry, node, tick);
            if (rows.has(Goal.TYPE) && (flows || flowing[i])) {
                rows.write(Goal.PAUSED)[i] = flows;
            }
            flowing[i] = flows;
        }
    }

    /** Returns false if the field's way is none for this body. */
    private static boolean steer(Rows rows, int row, FlowFields.Entry entry, int node, Tick tick) {
        LiveLevel level = tick.read(LiveLevel.RESOURCE);
        NavGrid grid = Objects.requireNonNull(entry.grid);
        NavGrid own = level.gridOf(rows, row);
        float x = rows.read(Position.X)[row];
        float z = rows.read(Position.Z)[row];
        boolean arrived =
                Vector2f.distance(x, z, entry.x, entry.z) <= entry.reach && level.isVisible(x, z, entry.x, entry.z);
        for (int ahead = isPlain(grid, node) ? LOOK_AHEAD : 1;
                ahead >= 0 && own != null;
                ahead = ahead > 0 ? ahead / 2 : -1) {
            int aim = node;
            for (int step = 0; step < ahead && (step == 0 || isPlain(grid, aim)); step++) {
                aim = entry.field.next(aim);
            }
            float toX = level.xOf(grid, aim);
            float toZ = level.zOf(grid, aim);
            if (!level.isClear(own, x, z, toX, toZ, rows.read(Body.RADIUS)[row])) {
                continue;
            }
            float rate = arrived
                    ? 0
                    : Math.min(
                            1 / tick.seconds(),
                            rows.read(Walker.SPEED)[row] / Math.max(1e-6f, Vector2f.distance(x, z, toX, toZ)));
            rows.write(Flow.X)[row] = (toX - x) * rate;
            rows.write(Flow.Z)[row] = (toZ - z) * rate;
            return true;
        }
        return false;
    }

    /** Beside dear ground, a short cut could cost more than it saves. */
    private static boolean isPlain(NavGrid grid, int node) {
        return grid.cost(Cell.column(node), Cell.row(node)) == NavGrid.PLAIN;
    }
}
