package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Stuck;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.path.NavGrid;
import org.joml.Vector2f;

/** Follows a route for a walker that others push about: it heads for the next corner from wherever it is, and turns to the one after as soon as it can. It is a thread's scratch, and keeps the columns that every walker needs. */
@SuppressWarnings("NullAway.Init") // It is shown some rows before any other use.
final class LooseFollower {
    /** In ticks: how often it looks whether the way ahead is still clear. */
    private static final int LOOK_EVERY = 8;

    /** In seconds of walking: how far it looks then, and how near a corner it looks for the next. */
    private static final float LOOK_AHEAD = 0.7f;

    /** In seconds: how long it may get no nearer, before it is stuck, or near a taken goal before it makes do. */
    private static final float PATIENCE = 2;

    private static final float SETTLE = 0.7f;

    private static final Reason STUCK = Reason.of("tactus.stuck", "is stuck, and plans again");

    private Rows rows;
    private Tick tick;
    private Lists corners;
    private float[] cornerX;
    private float[] cornerZ;
    private int[] next;
    private float[] x;
    private float[] z;
    private float[] radius;
    private float[] speeds;
    private float[] velocityX;
    private float[] velocityZ;
    private float[] nearest;
    private float[] waited;

    void show(Rows some, Tick now) {
        rows = some;
        tick = now;
        corners = rows.read(Corner.LIST);
        cornerX = corners.read(Corner.X);
        cornerZ = corners.read(Corner.Z);
        next = rows.write(Trip.CORNER);
        x = rows.read(Position.X);
        z = rows.read(Position.Z);
        radius = rows.read(Body.RADIUS);
        speeds = rows.read(Walker.SPEED);
        velocityX = rows.write(Velocity.X);
        velocityZ = rows.write(Velocity.Z);
        nearest = rows.write(Trip.NEAREST);
        waited = rows.write(Trip.WAITED);
    }

    /** Returns whether it is at the end of its corners. */
    boolean follow(int row) {
        int last = corners.size(row) - 1;
        if (next[row] > last) return true;
        if (next[row] < last && mayTurn(row)) {
            next[row]++;
            nearest[row] = Float.POSITIVE_INFINITY;
        }
        float speed = speeds[row];
        float toX = cornerX[corners.start(row) + next[row]] - x[row];
        float toZ = cornerZ[corners.start(row) + next[row]] - z[row];
        float distance = Vector2f.length(toX, toZ);
        float rate = Math.min(1 / tick.seconds(), speed / Math.max(1e-6f, distance));
        velocityX[row] = toX * rate;
        velocityZ[row] = toZ * rate;
        noteProgress(row, distance);
        boolean settles = waited[row] > SETTLE && distance < 4 * radius[row];
        if (next[row] == last && (distance <= speed * tick.seconds() || settles)) return true;
        float share = Math.min(1, LOOK_AHEAD * speed / distance);
        if (isDue(row) && !isClear(row, toX * share, toZ * share, 0.3f)) rows.write(Trip.STALE)[row] = true;
        if (waited[row] > PATIENCE) reportStuck(row);
        return false;
    }

    private boolean mayTurn(int row) {
        int corner = corners.start(row) + next[row];
        float distance = Vector2f.length(cornerX[corner] - x[row], cornerZ[corner] - z[row]);
        if (distance <= speeds[row] * tick.seconds()) return true;
        // Near a corner it looks in every other tick. From afar it does not, since the corner may lead round dear
        // ground.
        if (distance > Math.max(LOOK_AHEAD * speeds[row], 6 * radius[row]) || (tick.number() & 1) == 0) return false;
        return isClear(row, cornerX[corner + 1] - x[row], cornerZ[corner + 1] - z[row], 0.7f);
    }

    /** Counts the seconds in which it has got no nearer to its corner. */
    private void noteProgress(int row, float distance) {
        boolean nearer = distance < nearest[row] - 0.1f * speeds[row] || speeds[row] == 0;
        if (nearer) nearest[row] = distance;
        waited[row] = nearer ? 0 : waited[row] + tick.seconds();
    }

    private void reportStuck(int row) {
        rows.write(Trip.STALE)[row] = true;
        waited[row] = 0;
        tick.commands().emit(Stuck.TYPE).set(Stuck.WALKER, rows.entities()[row]);
        tick.explain(rows.entities()[row], STUCK);
    }

    private boolean isDue(int row) {
        return (tick.number() + Entities.index(rows.entities()[row])) % LOOK_EVERY == 0;
    }

    /** It slides along what it only grazes, so a share of its radius is enough. */
    private boolean isClear(int row, float byX, float byZ, float share) {
        LiveLevel level = tick.read(LiveLevel.RESOURCE);
        NavGrid grid = level.gridOf(rows, row);
        return grid != null && level.isClear(grid, x[row], z[row], x[row] + byX, z[row] + byZ, share * radius[row]);
    }
}
