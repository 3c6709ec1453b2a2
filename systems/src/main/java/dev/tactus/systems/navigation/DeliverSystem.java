package dev.tactus.systems.navigation;

import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Route;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;

/** Hands the lanes' answers to their walkers, and counts those that are still without a path. */
final class DeliverSystem implements SerialSystem {
    private static final Reason FOUND = Reason.of("tactus.path-found", "found a path to x {}, z {}, with {} corners");
    private static final Reason NO_PATH = Reason.of("tactus.no-path", "found no path to x {}, z {}");

    @Override
    public void declare(Access access) {
        access.queries(Trip.WALKERS).writes(Route.TYPE, Trip.TYPE, Corner.LIST);
        access.writes(Searches.RESOURCE).writes(Totals.RESOURCE);
    }

    @Override
    public void update(Tick tick) {
        Searches searches = tick.write(Searches.RESOURCE);
        Totals totals = tick.write(Totals.RESOURCE);
        for (Lane lane : searches.lanes) {
            totals.expansions += lane.spent();
            for (int i = 0; i < lane.answered(); i++) deliver(lane.answer(i), tick);
            Request unfinished = lane.unfinished();
            // Its path will start where it stood when the search began, so it must stay there.
            if (unfinished != null && Trip.isWaiting(tick, unfinished.walker)) {

                tick.set(unfinished.walker, Route.STATUS, Trip.PENDING);
            }
        }
        searches.endTick();
        for (Cursor rows = tick.query(Trip.WALKERS); rows.next(); ) count(rows, totals);
    }

    private static void deliver(Request answer, Tick tick) {
        Trip.dequeue(tick, answer.walker);
        if (!Trip.isWaiting(tick, answer.walker)) return;
        tick.explain(answer.walker, answer.corners == 0 ? NO_PATH : FOUND)
                .number(answer.goalX)
                .number(answer.goalZ)
                .number(answer.corners);
        Rows walker = tick.find(answer.walker);
        int row = walker.from();
        walker.write(Route.STATUS)[row] = answer.corners == 0 ? Trip.UNREACHABLE : Trip.WALKING;
        walker.write(Trip.GOAL_X)[row] = answer.goalX;
        walker.write(Trip.GOAL_Z)[row] = answer.goalZ;
        walker.write(Trip.CORNER)[row] = 1;
        walker.write(Trip.COMPLETE)[row] = answer.corners > 0 && answer.complete;
        Lists corners = walker.write(Corner.LIST);
        corners.resize(row, answer.corners);
        System.arraycopy(answer.cornerX, 0, corners.write(Corner.X), corners.start(row), answer.corners);
        System.arraycopy(answer.cornerZ, 0, corners.write(Corner.Z), corners.start(row), answer.corners);
    }

    private static void count(Rows rows, Totals totals) {
        int[] status = rows.read(Route.STATUS);
        int waiting = 0;
        for (int i = rows.from(), end = rows.to(); i < end; i++) waiting += status[i] == Trip.WALKING ? 0 : 1;
        totals.waitingTicks += waiting;
        totals.walkerTicks += rows.to() - rows.from();
    }
}
