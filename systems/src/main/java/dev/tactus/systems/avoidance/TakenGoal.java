package dev.tactus.systems.avoidance;

import dev.tactus.components.motion.Body;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.surface.Location;
import dev.tactus.ecs.tick.Accessor;
import dev.tactus.ecs.tick.Rows;
import org.joml.Vector2f;

/**
 * Tells navigation when other bodies keep a walker from its goal. So any number come to rest round one place, and close
 * up when it is free again. It is a part of a thread's scratch.
 */
final class TakenGoal {
    /** In metres. */
    private static final float SAME_GOAL = 1e-3f;

    private final Avoider walker;
    private final Location goal = new Location();
    private final int[] atGoal = new int[Avoider.MOST];

    TakenGoal(Avoider walker) {
        this.walker = walker;
    }

    /** Returns whether it has come up against those who have its goal already. */
    boolean review() {
        int row = walker.row;
        boolean taken = false;
        if (walker.wished == 0) {
            walker.crowded[row] = walker.crowded[row] && hasGoal() && isBehindAnother() && isOccupied();
        } else if (!walker.state.steered[row]) {
            walker.crowded[row] &= walker.state.delay[row] > 0;
        } else if (hasGoal()) {
            for (int i = 0; i < walker.neighbours && !taken; i++) taken = walker.isBeside(i) && hasTaken(i);
        }
        walker.goalTaken[row] = taken;
        return taken;
    }

    /** Whether it is all but at its goal, and only those who wait behind it are in its way. */
    boolean isNext() {
        if (walker.wished == 0
                || walker.goalTaken[walker.row]
                || walker.state.heldFor[walker.row] <= Claim.HELD
                || !hasGoal()) {
            return false;
        }
        float own = distanceToGoal(walker.x, walker.z);
        float reach = walker.rows.read(Goal.REACH)[walker.row];
        boolean blocked = false;
        for (int i = 0; i < walker.neighbours; i++) {
            int other = walker.body[i];
            if (!isAtGoal(other, own, reach)) continue;
            if (shortfallOf(other) < own - reach) return false;
            blocked |= hasArrived(walker.crowd.entity[other]);
        }
        return blocked;
    }

    private boolean hasGoal() {
        return walker.rows.has(Goal.TYPE) && !walker.rows.read(Goal.PAUSED)[walker.row];
    }

    private boolean hasTaken(int neighbour) {
        int other = walker.body[neighbour];
        float theirs = distanceToGoal(walker.crowd.x[other], walker.crowd.z[other]);
        float own = distanceToGoal(walker.x, walker.z);
        float touching = walker.touching[neighbour];
        boolean ahead = walker.toX[neighbour] * walker.wishX + walker.toZ[neighbour] * walker.wishZ > 0;
        if (theirs >= own && (!ahead || own < touching)) return false;
        // One that makes room counts only in the end, for a walker that is too deep in the crowd to get any.
        if (walker.crowd.isDriven(other) && walker.state.heldFor[walker.row] < Claim.LAST_RESORT) return false;
        if (theirs < touching && own < 2 * touching && !walker.crowd.isMoving(other) && !walker.crowd.isDriven(other)) {
            return true;
        }
        return hasArrived(walker.crowd.entity[other]) && sharesGoal(other, touching);
    }

    private boolean hasArrived(long entity) {
        Accessor routes = walker.tick.accessor(Route.TYPE);
        return routes.has(entity) && routes.get(entity, Route.STATUS) == Route.Status.ARRIVED.ordinal();
    }

    private boolean sharesGoal(int other, float within) {
        long entity = walker.crowd.entity[other];
        Accessor goals = walker.tick.accessor(Goal.TYPE);
        return goals.has(entity) && distanceToGoal(goals.get(entity, Goal.X), goals.get(entity, Goal.Z)) < within;
    }

    /** How far a body is from being at its own goal, if its goal is too near this walker's for both. Any other body has 0. */
    private float shortfallOf(int other) {
        long entity = walker.crowd.entity[other];
        Accessor goals = walker.tick.accessor(Goal.TYPE);
        if (!sharesGoal(other, walker.radius + walker.crowd.radius[other])) return 0;
        return Vector2f.distance(
                        goals.get(entity, Goal.X),
                        goals.get(entity, Goal.Z),
                        walker.crowd.x[other],
                        walker.crowd.z[other])
                - goals.get(entity, Goal.REACH);
    }

    /** Those ahead may have closed up without it. */
    private boolean isBehindAnother() {
        float own = distanceToGoal(walker.x, walker.z);
        for (int i = 0; i < walker.neighbours; i++) {
            int other = walker.body[i];
            if (walker.gap(i) < walker.touching[i]
                    && distanceToGoal(walker.crowd.x[other], walker.crowd.z[other]) < own) {
                return true;
            }
        }
        return false;
    }

    /** It waits only for one with a smaller shortfall, so that no two wait for each other. */
    private boolean isOccupied() {
        Rows rows = walker.rows;
        int row = walker.row;
        Crowd crowd = walker.crowd;
        float x = rows.read(Goal.X)[row];
        float z = rows.read(Goal.Z)[row];
        float reach = rows.read(Goal.REACH)[row];
        float y = walker.nav.locate(walker.mover.at(row), x, rows.read(Goal.Y)[row], z, goal) ? goal.y : walker.y;
        float own = distanceToGoal(walker.x, walker.z);
        int found = crowd.collect(x, z, reach + walker.radius, atGoal);
        for (int i = 0; i < found; i++) {
            int other = atGoal[i];
            if (crowd.entity[other] == walker.entity || !crowd.isLevelWith(other, y, rows.read(Body.HEIGHT)[row])) {
                continue;
            }
            if (isAtGoal(other, own, reach) && shortfallOf(other) < own - reach) return true;
        }
        return false;
    }

    /** One that is there for something else, such as a clerk or the target itself, matters only where this walker would stop. */
    private boolean isAtGoal(int other, float own, float reach) {
        Crowd crowd = walker.crowd;
        float touching = walker.radius + crowd.radius[other];
        if (sharesGoal(other, SAME_GOAL)) return distanceToGoal(crowd.x[other], crowd.z[other]) < reach + touching;
        float share = own > reach ? 1 - reach / own : 0;
        float stopX = walker.x + share * (walker.rows.read(Goal.X)[walker.row] - walker.x);
        float stopZ = walker.z + share * (walker.rows.read(Goal.Z)[walker.row] - walker.z);
        return Vector2f.distance(stopX, stopZ, crowd.x[other], crowd.z[other]) < touching;
    }

    private float distanceToGoal(float x, float z) {
        return Vector2f.distance(
                walker.rows.read(Goal.X)[walker.row], walker.rows.read(Goal.Z)[walker.row], x, z);
    }
}
