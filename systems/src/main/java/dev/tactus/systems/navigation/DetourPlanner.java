package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.components.surface.RouteRequest;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.math.ExactMath;
import org.joml.Vector2f;

/**
 * Looks for a quicker way round the traffic on a walker's route. It tries ways through a few places at random about the jam, so it needs
 * no more of the level than its searches, and those in one jam do not all find the same way at once.
 */
@SuppressWarnings("NullAway.Init") // isDelayed(...) sets these fields.
final class DetourPlanner implements Resettable {
    static final Resource<DetourPlanner> RESOURCE = Resource.cache("tactus.detours", DetourPlanner.class);
    private static final RandomStream PLACES = RandomStream.named("tactus.detour");
    private static final Reason TAKEN = Reason.of("tactus.detour", "goes round others by x {}, z {}, to save {} s");

    /** In seconds: the least delay that is worth a thought. */
    private static final float WORTH = 2;

    /** In seconds: how long it has got no further when it stops trusting that it can dodge. */
    static final float WARY = 0.5f;

    /** The share of the delay that a detour must save. Without it, walkers would swing between two ways that are as good. */
    private static final float SAVING = 0.3f;

    /** The share of the delay that a detour may still have. One with more would only jump the queue. */
    private static final float LEFT_OVER = 0.3f;

    private static final int TRIES = 6;
    private static final int TIGHTENINGS = 3;
    private static final int MOST_EXPANSIONS = 2000;

    private final RouteTimer timer;
    private final RouteRequest ahead = new RouteRequest(Corner.LIST.reserve() + 1);
    private RouteRequest trial = new RouteRequest(Corner.LIST.reserve());
    private RouteRequest best = new RouteRequest(Corner.LIST.reserve());
    private Rows rows;
    private int row;
    private Tick tick;

    /** The first of the walker's corners that lies beyond {@link #ahead}. */
    private int beyond;

    /** The heights of the jam, and of the end of {@link #ahead}. */
    private float jamY;

    private float aheadY;
    private float bestCost;
    private float mostDelay;
    private int via;

    DetourPlanner(RouteTimer timer) {
        this.timer = timer;
    }

    boolean isDelayed(Rows some, int index, Tick now) {
        rows = some;
        row = index;
        tick = now;
        timer.begin(rows, row, tick);
        copyAhead();
        timer.costOf(ahead, rows.read(PathState.WAITED)[row] > WARY || rows.read(Detour.TAKEN)[row]);
        return timer.delay > WORTH * rows.read(Walker.SPEED)[row];
    }

    /** For the walker that has just been found delayed. */
    void replan() {
        float cost = timer.costOf(ahead, true);
        float jamX = timer.jamX;
        float jamZ = timer.jamZ;
        jamY = timer.jamY;
        aheadY = timer.endY;
        float nearest = 3 * rows.read(Body.RADIUS)[row];
        float furthest = Math.min(RouteTimer.SIGHT / 2, timer.delay / 2);
        bestCost = cost - SAVING * timer.delay;
        mostDelay = LEFT_OVER * timer.delay;
        best.corners = 0;
        if (rows.read(Detour.TAKEN)[row]) attempt(rows.read(Detour.X)[row], rows.read(Detour.Z)[row]);
        for (int i = 0; i < TRIES; i++) {
            float share = (i + tick.randomFloat(PLACES, rows.entities()[row], 2 * i)) / TRIES;
            float distance = nearest + (furthest - nearest) * share * share;
            double angle = 2 * Math.PI * tick.randomFloat(PLACES, rows.entities()[row], 2 * i + 1);
            attempt(jamX + distance * (float) ExactMath.cos(angle), jamZ + distance * (float) ExactMath.sin(angle));
        }
        if (best.corners == 0) return;
        for (int i = 0; i < TIGHTENINGS; i++) tighten(1f / (2 + i));
        take((cost - bestCost) / rows.read(Walker.SPEED)[row]);
    }

    /** The route from where the walker is, for as far as it knows the traffic. */
    private void copyAhead() {
        Lists corners = rows.read(Corner.LIST);
        ahead.corners = 0;
        ahead.addCorner(rows.read(Position.X)[row], rows.read(Position.Z)[row]);
        float left = RouteTimer.SIGHT;
        for (beyond = rows.read(PathState.CORNER)[row]; beyond < corners.size(row); beyond++) {
            float fromX = ahead.cornerX[ahead.corners - 1];
            float fromZ = ahead.cornerZ[ahead.corners - 1];
            float x = corners.read(Corner.X)[corners.start(row) + beyond];
            float z = corners.read(Corner.Z)[corners.start(row) + beyond];
            float length = Vector2f.distance(fromX, fromZ, x, z);
            if (length > left) {
                ahead.addCorner(fromX + (x - fromX) * left / length, fromZ + (z - fromZ) * left / length);
                return;
            }
            ahead.addCorner(x, z);
            left -= length;
        }
    }

    private void attempt(float x, float z) {
        int end = ahead.corners - 1;
        float shortest = Vector2f.distance(ahead.cornerX[0], ahead.cornerZ[0], x, z)
                + Vector2f.distance(x, z, ahead.cornerX[end], ahead.cornerZ[end]);
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        float y = nav.isFlat() ? jamY : nav.heightAt(x, jamY, z);
        if (shortest >= bestCost || !nav.fits(timer.found.mover, x, y, z)) return;
        trial.corners = 0;
        if (!extend(ahead.cornerX[0], rows.read(Position.Y)[row], ahead.cornerZ[0], x, y, z)) return;
        int turn = trial.corners - 1;
        if (!extend(x, y, z, ahead.cornerX[end], aheadY, ahead.cornerZ[end])
                || turn == 0
                || turn == trial.corners - 1) {
            return;
        }
        float cost = timer.costOf(trial, true);
        if (cost >= bestCost || timer.delay > mostDelay) return;
        RouteRequest beaten = best;
        best = trial;
        trial = beaten;
        bestCost = cost;
        via = turn;
    }

    /** Returns false if there is no way, or no room for its corners and the rest of the route. */
    private boolean extend(float x, float y, float z, float toX, float toY, float toZ) {
        RouteRequest found = timer.found;
        if (!timer.search(x, y, z, toX, toY, toZ, 0, MOST_EXPANSIONS)
                || !found.complete
                || trial.corners + found.corners + rows.read(Corner.LIST).size(row) - beyond > Corner.LIST.reserve()) {
            return false;
        }
        for (int i = 0; i < found.corners; i++) trial.addCorner(found.cornerX[i], found.cornerZ[i]);
        return true;
    }

    /** Tries the place a share of the way to the line between the corners beside it. */
    private void tighten(float share) {
        float x = best.cornerX[via];
        float z = best.cornerZ[via];
        float before = Vector2f.distance(x, z, best.cornerX[via - 1], best.cornerZ[via - 1]);
        float after = Vector2f.distance(x, z, best.cornerX[via + 1], best.cornerZ[via + 1]);
        float toX = (after * best.cornerX[via - 1] + before * best.cornerX[via + 1]) / (before + after);
        float toZ = (after * best.cornerZ[via - 1] + before * best.cornerZ[via + 1]) / (before + after);
        attempt(x + share * (toX - x), z + share * (toZ - z));
    }

    private void take(float secondsSaved) {
        Lists corners = rows.write(Corner.LIST);
        int start = corners.start(row);
        for (int i = beyond; i < corners.size(row); i++) {
            best.addCorner(corners.read(Corner.X)[start + i], corners.read(Corner.Z)[start + i]);
        }
        corners.resize(row, best.corners);
        System.arraycopy(best.cornerX, 0, corners.write(Corner.X), start, best.corners);
        System.arraycopy(best.cornerZ, 0, corners.write(Corner.Z), start, best.corners);
        rows.write(PathState.CORNER)[row] = 1;
        rows.write(PathState.NEAREST)[row] = Float.POSITIVE_INFINITY;
        rows.write(Detour.TAKEN)[row] = true;
        rows.write(Detour.X)[row] = best.cornerX[via];
        rows.write(Detour.Z)[row] = best.cornerZ[via];
        tick.explain(rows.entities()[row], TAKEN)
                .number(best.cornerX[via])
                .number(best.cornerZ[via])
                .number(secondsSaved);
    }

    @Override
    public void reset() {
        timer.reset();
    }
}
