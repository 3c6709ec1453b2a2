package dev.tactus.systems.navigation;

import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import java.util.List;
import org.joml.Vector2f;

/** Hands the lanes' answers to their walkers, and counts those that are still without a path. */
final class DeliverSystem implements SerialSystem {
    private static final Reason WAY_OUT = Reason.of("tactus.way-out", "takes the shortest way out, to x {}, z {}");

    /** By {@link Outcome}. */
    private static final List<Reason> RESULTS = List.of(
            Reason.of("tactus.no-path", "found no path to x {}, z {}"),
            Reason.of("tactus.path-found", "found a path to x {}, z {}, with {} corners"),
            Reason.of(
                    "tactus.path-in-range",
                    "cannot walk to x {}, z {}, and takes {} corners to a spot within reach of it"),
            Reason.of(
                    "tactus.path-closest",
                    "cannot come within reach of x {}, z {}, and takes {} corners to the nearest spot"),
            Reason.of("tactus.path-to-door", "is shut out from x {}, z {}, and takes {} corners to the door"));

    @Override
    public void declare(Access access) {
        access.queries(PathState.WALKERS)
                .writes(Route.TYPE, PathState.TYPE, Corner.LIST, StoreyRoute.TYPE, Hindrance.TYPE);
        access.writes(Searches.RESOURCE).writes(Totals.RESOURCE).reads(NavQuery.RESOURCE);
    }

    @Override
    public void update(Tick tick) {
        Searches searches = tick.write(Searches.RESOURCE);
        Totals totals = tick.write(Totals.RESOURCE);
        for (Lane lane : searches.lanes) {
            totals.expansions += lane.spent();
            for (int i = 0; i < lane.answered(); i++) {
                deliver(lane.answer(i), tick);
            }
            Request unfinished = lane.unfinished();
            // Its path will start where it stood when the search began, so it must stay there.
            if (unfinished != null
                    && PathState.isWaiting(tick, unfinished.walker)
                    && tick.get(unfinished.walker, Route.STATUS) == PathState.WALKING) {
                tick.set(unfinished.walker, Route.STATUS, PathState.PENDING);
            }
        }
        searches.endTick();
        for (Cursor rows = tick.query(PathState.WALKERS); rows.next(); ) {
            count(rows, totals);
        }
    }

    private static void deliver(Request answer, Tick tick) {
        PathState.dequeue(tick, answer.walker);
        if (!PathState.isWaiting(tick, answer.walker)) {
            return;
        }
        Rows walker = tick.find(answer.walker);
        int row = walker.from();
        boolean sameEnd = walker.read(PathState.ANNOUNCED)[row]
                && (answer.exit || walker.read(Route.OUTCOME)[row] == answer.outcome.ordinal());
        noteWhatIsNew(answer, walker, sameEnd, tick.read(NavQuery.RESOURCE).resolution());
        walker.write(PathState.GOAL_X)[row] = answer.goalX;
        walker.write(PathState.GOAL_Y)[row] = answer.goalY;
        walker.write(PathState.GOAL_Z)[row] = answer.goalZ;
        if (answer.corners == 1 && sameEnd && walker.read(Route.STATUS)[row] == PathState.ARRIVED) return;
        explain(answer, tick);
        walker.write(Route.STATUS)[row] = answer.corners == 0 ? PathState.UNREACHABLE : PathState.WALKING;
        walker.write(Route.OUTCOME)[row] = answer.outcome.ordinal();
        walker.write(Route.ESCAPING)[row] |= answer.exit;
        walker.write(PathState.TERMS)[row] = answer.terms();
        walker.write(PathState.CORNER)[row] = 1;
        walker.write(PathState.NEAREST)[row] = Float.POSITIVE_INFINITY;
        walker.write(PathState.COMPLETE)[row] = answer.corners > 0 && answer.complete && !answer.exit;
        walker.write(PathState.EXIT)[row] = answer.exit;
        walker.write(Hindrance.WAITING)[row] = false;
        StoreyRoute.take(answer, walker, row);
        Lists corners = walker.write(Corner.LIST);
        corners.resize(row, answer.corners);
        System.arraycopy(answer.cornerX, 0, corners.write(Corner.X), corners.start(row), answer.corners);
        System.arraycopy(answer.cornerZ, 0, corners.write(Corner.Z), corners.start(row), answer.corners);
    }

    /** Closing up on a goal is no new arrival, whatever the outcome. */
    private static void noteWhatIsNew(Request answer, Rows walker, boolean sameEnd, float resolution) {
        int row = walker.from();
        boolean sameGoal = isSameGoal(answer, walker);
        walker.write(PathState.ANNOUNCED)[row] &=
                (sameEnd || walker.read(Hindrance.WAITING)[row]) && (sameGoal || isShort(answer, resolution));
        if (!sameGoal) walker.write(PathState.RETRIES)[row] = 0;
    }

    private static boolean isSameGoal(Request answer, Rows walker) {
        return walker.read(PathState.GOAL_X)[walker.from()] == answer.goalX
                && walker.read(PathState.GOAL_Z)[walker.from()] == answer.goalZ;
    }

    /** Keeping up with a target by so little is no new arrival. */
    private static boolean isShort(Request answer, float metres) {
        return answer.corners == 1
                || (answer.corners == 2
                        && Vector2f.distance(answer.cornerX[0], answer.cornerZ[0], answer.cornerX[1], answer.cornerZ[1])
                                <= metres);
    }

    private static void explain(Request answer, Tick tick) {
        if (answer.exit) {
            tick.explain(answer.walker, WAY_OUT)
                    .number(answer.cornerX[answer.corners - 1])
                    .number(answer.cornerZ[answer.corners - 1]);
        } else {
            tick.explain(answer.walker, RESULTS.get(answer.outcome.ordinal()))
                    .number(answer.goalX)
                    .number(answer.goalZ)
                    .number(answer.corners);
        }
    }

    private static void count(Rows rows, Totals totals) {
        int[] status = rows.read(Route.STATUS);
        int waiting = 0;
        int walking = 0;
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            waiting += status[i] == PathState.PENDING ? 1 : 0;
            walking += status[i] == PathState.WALKING ? 1 : 0;
        }
        totals.waitingTicks += waiting;
        totals.walkerTicks += waiting + walking;
    }
}
