package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.migration.Changes;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.systems.level.HostLevel;

/** Has all walkers plan again after a restore that lost their searches, as one into a changed level does. */
final class Replanning {
    private static final Query WALKERS = PathState.WALKERS.optional(Disabled.TYPE);

    private Replanning() {}

    static void afterMigration(World world, Changes changes) {
        if (!changes.has(Searches.RESOURCE) && !changes.has(PathState.TYPE)) return;
        world.write(Searches.RESOURCE).clear();
        NavQuery level = HostLevel.of(world).query();
        for (Cursor rows = world.query(WALKERS); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) replan(rows, row, level);
        }
    }

    /** One that has reached its goal stays there, unless that is now in a wall. */
    private static void replan(Rows rows, int row, NavQuery level) {
        int[] status = rows.write(Route.STATUS);
        boolean caught = isCaught(rows, row, level);
        rows.write(PathState.QUEUED)[row] = false;
        rows.write(Route.ESCAPING)[row] = caught;
        if (caught || status[row] == PathState.WALKING) {
            status[row] = PathState.PENDING;
        } else if (status[row] != PathState.IDLE) {
            rows.write(PathState.STALE)[row] |= rows.read(Route.OUTCOME)[row] != Outcome.REACHED.ordinal();
        }
    }

    private static boolean isCaught(Rows rows, int row, NavQuery level) {
        Mover mover = new Mover().show(rows).at(row);
        return level.admits(mover)
                && !PathState.isAloft(rows, row)
                && !level.fits(
                        mover, rows.read(Position.X)[row], rows.read(Position.Y)[row], rows.read(Position.Z)[row]);
    }
}
