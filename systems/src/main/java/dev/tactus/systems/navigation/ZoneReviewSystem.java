package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** Finds the walkers that are caught where they may not be, and those whose routes this tick's edits touch. */
final class ZoneReviewSystem implements RowSystem {

    private static final Reason CAUGHT =
            Reason.of("tactus.caught-in-zone", "is where it may not be, and looks for the way out");
    private static final Reason BLOCKED = Reason.of("tactus.path-blocked", "stops, since an edit has blocked its path");

    @Override
    public void declare(Access access) {
        access.with(Walker.TYPE)
                .reads(Position.TYPE, Body.TYPE, AgentClass.TYPE, Corner.LIST)
                .writes(Route.TYPE, PathState.TYPE);
        // A disabled walker must not wake up on a path that has been blocked.
        access.optional(StoreyRoute.TYPE, Goal.TYPE, Disabled.TYPE, OwnMotion.TYPE, Carried.TYPE)
                .reads(NavQuery.RESOURCE)
                .uses(Mover.SCRATCH);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        Mover mover = tick.scratch(Mover.SCRATCH).show(rows);
        boolean edited = nav.wasEdited();
        float[] x = rows.read(Position.X);
        float[] y = rows.read(Position.Y);
        float[] z = rows.read(Position.Z);
        boolean[] exiting = rows.read(PathState.EXIT);
        int[] status = rows.read(Route.STATUS);
        boolean[] escaping = rows.write(Route.ESCAPING);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (!(edited || escaping[i] || nav.hasZones()) || !nav.admits(mover.at(i))) continue;
            if (edited) heedEdits(rows, i, mover, tick);
            boolean onWayOut = exiting[i] && status[i] == PathState.WALKING && !rows.read(PathState.DIRECT)[i];
            boolean caught = (onWayOut || !nav.fits(mover, x[i], y[i], z[i])) && !PathState.isAloft(rows, i);
            if (caught && !onWayOut) seekWayOut(rows, i, tick);
            escaping[i] = caught;
        }
    }

    private static void seekWayOut(Rows rows, int row, Tick tick) {
        if (rows.read(Route.ESCAPING)[row]) return;
        rows.write(Route.STATUS)[row] = PathState.PENDING;
        tick.explain(rows.entities()[row], CAUGHT);
    }

    private static void heedEdits(Rows rows, int row, Mover mover, Tick tick) {
        int status = rows.read(Route.STATUS)[row];
        if (status == PathState.IDLE || status == PathState.PENDING || rows.read(PathState.DIRECT)[row]) return;
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        boolean secondBest = rows.read(Route.OUTCOME)[row] != Outcome.REACHED.ordinal();
        if ((secondBest && nav.mayHaveOpened(mover)) || isViewTouched(rows, row, mover, nav)) {
            rows.write(PathState.STALE)[row] = true;
        }
        // Its corners end at a link, so any edit may bear on the rest of its way.
        if (StoreyRoute.leadsToLink(rows, row) && nav.mayHaveOpened(mover)) {
            rows.write(PathState.STALE)[row] = true;
        }
        if (status == PathState.WALKING) checkPath(rows, row, mover, tick);
    }

    private static boolean isViewTouched(Rows rows, int row, Mover mover, NavQuery nav) {
        Lists corners = rows.read(Corner.LIST);
        if (!PathState.hasGoal(rows, row) || !rows.read(Goal.SIGHT)[row] || corners.size(row) == 0) return false;
        int last = corners.start(row) + corners.size(row) - 1;
        return nav.touches(
                mover,
                corners.read(Corner.X)[last],
                corners.read(Corner.Z)[last],
                rows.read(Goal.X)[row],
                rows.read(Goal.Z)[row],
                0);
    }

    /** A path that is touched is planned again. The walker goes on meanwhile, unless it is blocked. */
    private static void checkPath(Rows rows, int row, Mover mover, Tick tick) {
        NavQuery nav = tick.read(NavQuery.RESOURCE);
        Lists corners = rows.read(Corner.LIST);
        float fromX = rows.read(Position.X)[row];

        float fromZ = rows.read(Position.Z)[row];
        for (int corner = rows.read(PathState.CORNER)[row]; corner < corners.size(row); corner++) {
            float x = corners.read(Corner.X)[corners.start(row) + corner];
            float z = corners.read(Corner.Z)[corners.start(row) + corner];
            if (nav.touches(mover, fromX, fromZ, x, z, mover.radius())) {
                rows.write(PathState.STALE)[row] = true;
                if (!nav.isClear(mover, fromX, heightBefore(rows, row, corner, nav), fromZ, x, z, mover.radius())) {
                    rows.write(Route.STATUS)[row] = PathState.PENDING;
                    tick.explain(rows.entities()[row], BLOCKED);
                    return;
                }
            }

            fromX = x;
            fromZ = z;
        }
    }

    /** Where the leg to a corner starts. */
    private static float heightBefore(Rows rows, int row, int corner, NavQuery nav) {
        return nav.hasStoreys()
                ? StoreyRoute.heightAt(
                        rows, row, rows.read(Position.X)[row], rows.read(Position.Z)[row], corner - 1, nav)
                : rows.read(Position.Y)[row];
    }
}
