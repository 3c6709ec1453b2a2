package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.motion.MotionPlugin;
import java.util.Arrays;

/**
 * Turns routes into preferred velocities. A walker heads for its next corner from wherever it is. On its path, a stride goes on
 * round corners, so that no tick rate loses time at them. Off it, the walker turns as soon as it can, and looks ahead. It is a
 * thread's scratch.
 */
@SuppressWarnings("NullAway.Init") // run(...) sets these fields.
final class PathFollower {
    private static final Scratch<PathFollower> SCRATCH = Scratch.of(PathFollower::new);

    /** In the level's resolution: how far from its path a walker is still on it. Searches leave that much room. */
    private static final double ON_PATH = 0.01;

    /** In seconds: how often one that is off its path looks whether the way ahead is clear, and whether it can turn. */
    private static final float LOOK_EVERY = 0.25f;

    private static final float TURN_EVERY = 0.06f;

    /** In seconds of walking: how far it looks then, and how near a corner it looks for the next. */
    private static final float LOOK_AHEAD = 0.7f;

    private final Mover mover = new Mover();
    private Rows rows;

    private NavQuery nav;
    private Lists corners;
    private float[] cornerX;
    private float[] cornerZ;
    private int[] next;
    private int[] after;
    private float[] speeds;
    private float[] toCorner;
    private float[] wishX;
    private float[] wishZ;
    private long[] entities;
    private int lookEvery;
    private int turnEvery;
    private int phase;
    private double seconds;
    private double x;
    private double z;

    static void declare(Access access) {
        access.reads(Walker.TYPE, Position.TYPE, Body.TYPE, AgentClass.TYPE, Corner.LIST, Route.TYPE)
                .optional(OwnMotion.TYPE, Detour.TYPE)
                .without(Carried.TYPE);
        access.writes(Velocity.TYPE, PathState.TYPE, Step.TYPE)
                .reads(NavQuery.RESOURCE)
                .uses(SCRATCH)
                .before(MotionPlugin.MOVE);
    }

    static void update(Rows rows, Tick tick) {
        PathFollower follower = tick.scratch(SCRATCH);
        follower.show(rows, tick);
        follower.follow();
    }

    private void show(Rows some, Tick now) {
        rows = some;

        nav = now.read(NavQuery.RESOURCE);
        seconds = now.seconds();
        entities = rows.entities();
        lookEvery = now.ticksIn(LOOK_EVERY);
        turnEvery = now.ticksIn(TURN_EVERY);
        phase = (int) (now.number() % ((long) lookEvery * turnEvery));
        mover.show(rows);
        corners = rows.read(Corner.LIST);
        cornerX = corners.read(Corner.X);
        cornerZ = corners.read(Corner.Z);
        next = rows.write(PathState.CORNER);
        after = rows.write(Step.CORNER);
        speeds = rows.read(Walker.SPEED);
        toCorner = rows.write(Step.TO_CORNER);
        wishX = rows.write(Step.WISH_X);
        wishZ = rows.write(Step.WISH_Z);
    }

    private void follow() {
        int[] status = rows.read(Route.STATUS);
        boolean[] direct = rows.read(PathState.DIRECT);
        boolean[] safe = rows.write(Step.SAFE);
        float[] atX = rows.read(Position.X);
        float[] atZ = rows.read(Position.Z);
        double[] keptX = rows.read(Step.X);
        double[] keptZ = rows.read(Step.Z);
        double slack = ON_PATH * nav.resolution();
        // A motor of another kind moves in a straight line, which must not cut a corner.
        boolean bends = !rows.has(OwnMotion.TYPE);
        Arrays.fill(wishX, rows.from(), rows.to(), 0);
        Arrays.fill(wishZ, rows.from(), rows.to(), 0);
        for (int row = rows.from(), end = rows.to(); row < end; row++) {
            after[row] = next[row];
            if (status[row] != PathState.WALKING || next[row] >= corners.size(row)) continue;
            x = Step.precise(keptX[row], atX[row]);
            z = Step.precise(keptZ[row], atZ[row]);
            safe[row] = !direct[row] && isOnPath(corners.start(row) + next[row], slack);
            if (!safe[row] && !direct[row]) findTheWay(row);
            stride(row, safe[row] && bends);
        }
        System.arraycopy(wishX, rows.from(), rows.write(Velocity.X), rows.from(), rows.to() - rows.from());
        System.arraycopy(wishZ, rows.from(), rows.write(Velocity.Z), rows.from(), rows.to() - rows.from());
    }

    private boolean isOnPath(int corner, double slack) {
        double legX = (double) cornerX[corner] - cornerX[corner - 1];
        double legZ = (double) cornerZ[corner] - cornerZ[corner - 1];
        double doneX = x - cornerX[corner - 1];
        double doneZ = z - cornerZ[corner - 1];
        double squared = legX * legX + legZ * legZ;
        double across = doneX * legZ - doneZ * legX;
        if (across * across > slack * slack * squared) return false;
        double room = slack * Math.sqrt(squared);
        double along = doneX * legX + doneZ * legZ;
        return along >= -room && along <= squared + room;
    }

    private void stride(int row, boolean roundCorners) {
        double left = speeds[row] * seconds;
        double toX = x;
        double toZ = z;
        int corner = next[row];
        do {
            double legX = cornerX[corners.start(row) + corner] - toX;
            double legZ = cornerZ[corners.start(row) + corner] - toZ;
            double length = Math.sqrt(legX * legX + legZ * legZ);
            if (corner == next[row]) toCorner[row] = (float) length;
            double share = length <= left ? 1 : left / length;
            toX += share * legX;
            toZ += share * legZ;
            left -= length;
            if (share == 1) corner++;
        } while (roundCorners && left > 0 && corner < corners.size(row));
        after[row] = corner;
        wishX[row] = (float) ((toX - x) / seconds);
        wishZ[row] = (float) ((toZ - z) / seconds);
    }

    private void findTheWay(int row) {
        if (next[row] + 1 < corners.size(row) && mayTurn(row)) {
            next[row]++;
            rows.write(PathState.NEAREST)[row] = Float.POSITIVE_INFINITY;
        }
        int corner = corners.start(row) + next[row];
        if (!isDue(row, lookEvery) || rows.read(PathState.EXIT)[row]) return;
        double share = Math.min(1, Math.max(LOOK_AHEAD, seconds) * speeds[row] / distanceTo(corner));
        if (!isClear(row, corner, share, 0.3f)) rows.write(PathState.STALE)[row] = true;
    }

    /** From afar it does not look, since the corner may lead round dear ground. */
    private boolean mayTurn(int row) {
        mover.at(row);
        int corner = corners.start(row) + next[row];
        double distance = distanceTo(corner);
        if (distance <= Math.min(speeds[row] * seconds, mover.radius())) return true;
        // The line to the next corner may be clear of walls, but not of what the detour goes round.
        if (Detour.isAt(rows, row, cornerX[corner], cornerZ[corner])) return distance <= 3 * mover.radius();
        return distance <= Math.max(LOOK_AHEAD * speeds[row], 6 * mover.radius())
                && isDue(row, turnEvery)
                && isClear(row, corner + 1, 1, 0.7f);
    }

    private double distanceTo(int corner) {
        return Math.sqrt((cornerX[corner] - x) * (cornerX[corner] - x) + (cornerZ[corner] - z) * (cornerZ[corner] - z));
    }

    private boolean isDue(int row, int every) {
        return (phase + Entities.index(entities[row])) % every == 0;
    }

    /** Over a share of the way to a corner. It slides along what it only grazes, so a share of its radius is enough. */
    private boolean isClear(int row, int corner, double way, float width) {
        float toX = (float) (x + way * (cornerX[corner] - x));
        float toZ = (float) (z + way * (cornerZ[corner] - z));
        return nav.isClear(
                mover.at(row), (float) x, rows.read(Position.Y)[row], (float) z, toX, toZ, width * mover.radius());
    }
}
