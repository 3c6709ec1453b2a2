package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Stuck;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.path.NavGrid;
import org.joml.Vector2f;

/** Follows a route for a walker that others push about: it heads for the next corner from wherever it is, and turns to the one after as soon as it can. */
final class LooseFollower {
    /** In ticks: how often it looks whether the way ahead is still clear. */
    private static final int LOOK_EVERY = 8;

    /** In seconds of walking: how far it looks then, and how near a corner it looks for the next. */
    private static final float LOOK_AHEAD = 0.7f;

    /** In seconds: how long it may get no nearer, before it is stuck, or near a taken goal before it makes do. */
    private static final float PATIENCE = 2;

    private static final float SETTLE = 0.7f;

    private static final Reason STUCK = Reason.of("tactus.stuck", "is stuck, and plans again");

    private LooseFollower() {}

    /** Returns whether it is at the end of its corners. */
    static boolean follow(Rows rows, int row, Tick tick) {
        Lists corners = rows.read(Corner.LIST);
        int[] next = rows.write(Trip.CORNER);
        if (next[row] >= corners.size(row)) {
            return true;
        }
        float speed = rows.read(Walker.SPEED)[row];
        if (next[row] < corners.size(row) - 1 && mayTurn(rows, row, tick)) {
            next[row]++;
            rows.write(Trip.NEAREST)[row] = Float.POSITIVE_INFINITY;
        }
        float toX = offset(rows, row, 0, Corner.X, Position.X);
        float toZ = offset(rows, row, 0, Corner.Z, Position.Z);
        float distance = Vector2f.length(toX, toZ);
        float rate = Math.min(1 / tick.seconds(), speed / Math.max(1e-6f, distance));
        rows.write(Velocity.X)[row] = toX * rate;
        rows.write(Velocity.Z)[row] = toZ * rate;
        float waited = noteProgress(rows, row, distance, tick);
        if (next[row] == corners.size(row) - 1
                && (distance <= speed * tick.seconds()
                        || (waited > SETTLE && distance < 4 * rows.read(Body.RADIUS)[row]))) {
            return true;
        }
        float share = Math.min(1, LOOK_AHEAD * speed / distance);
        if (isDue(rows, row, tick) && !isClear(rows, row, toX * share, toZ * share, 0.3f, tick)) {
            rows.write(Trip.STALE)[row] = true;
        }
        if (waited > PATIENCE) {
            reportStuck(rows, row, tick);
        }
        return false;
    }

    private static boolean mayTurn(Rows rows, int row, Tick tick) {
        float distance =
                Vector2f.length(offset(rows, row, 0, Corner.X, Position.X), offset(rows, row, 0, Corner.Z, Position.Z));
        float speed = rows.read(Walker.SPEED)[row];
        if (distance <= speed * tick.seconds()) {
            return true;
        }
        // Near a corner it looks in every other tick. From afar it does not, since the corner may lead round dear
        // ground.
        if (distance > Math.max(LOOK_AHEAD * speed, 6 * rows.read(Body.RADIUS)[row]) || (tick.number() & 1) == 0) {
            return false;
        }
        return isClear(
                rows,
                row,
                offset(rows, row, 1, Corner.X, Position.X),
                offset(rows, row, 1, Corner.Z, Position.Z),
                0.7f,
                tick);
    }

    /** Returns how many seconds it has got no nearer to its corner. */
    private static float noteProgress(Rows rows, int row, float distance, Tick tick) {
        boolean nearer = distance < rows.read(Trip.NEAREST)[row] - 0.1f * rows.read(Walker.SPEED)[row]
                || rows.read(Walker.SPEED)[row] == 0;
        if (nearer) {
            rows.write(Trip.NEAREST)[row] = distance;
        }
        rows.write(Trip.WAITED)[row] = nearer ? 0 : rows.read(Trip.WAITED)[row] + tick.seconds();
        return rows.read(Trip.WAITED)[row];
    }

    private static void reportStuck(Rows rows, int row, Tick tick) {
        rows.write(Trip.STALE)[row] = true;
        rows.write(Trip.WAITED)[row] = 0;
        tick.commands().emit(Stuck.TYPE).set(Stuck.WALKER, rows.entities()[row]);
        tick.explain(rows.entities()[row], STUCK);
    }

    private static boolean isDue(Rows rows, int row, Tick tick) {
        return (tick.number() + Entities.index(rows.entities()[row])) % LOOK_EVERY == 0;
    }

    /** It slides along what it only grazes, so a share of its radius is enough. */
    private static boolean isClear(Rows rows, int row, float byX, float byZ, float share, Tick tick) {
        LiveLevel level = tick.read(LiveLevel.RESOURCE);
        NavGrid grid = level.gridOf(rows, row);
        float x = rows.read(Position.X)[row];
        float z = rows.read(Position.Z)[row];
        return grid != null && level.isClear(grid, x, z, x + byX, z + byZ, share * rows.read(Body.RADIUS)[row]);
    }

    private static float offset(Rows rows, int row, int ahead, FloatField corner, FloatField position) {
        Lists corners = rows.read(Corner.LIST);
        return corners.read(corner)[corners.start(row) + rows.read(Trip.CORNER)[row] + ahead]
                - rows.read(position)[row];
    }
}
