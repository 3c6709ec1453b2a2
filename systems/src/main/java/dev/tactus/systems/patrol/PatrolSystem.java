package dev.tactus.systems.patrol;

import dev.tactus.components.intent.Intents;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.patrol.Patrol;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.components.patrol.WaypointReached;
import dev.tactus.components.patrol.WaypointSkipped;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.components.surface.RandomPlaces;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector3f;

/** Has each patrol choose a spot at its point, walk there, wait, and turn to the next point. */
final class PatrolSystem implements RowSystem {
    private static final Query PATHS = Query.with(Waypoint.LIST, Position.TYPE);

    private static final Scratch<PatrolPath> PATH = Scratch.of(PatrolPath::new);
    private static final RandomStream PLACES = RandomStream.named("tactus.patrol");
    private static final RandomStream PAUSES = RandomStream.named("tactus.patrol-pause");
    private static final Reason REACHED =
            Reason.of("tactus.waypoint-reached", "is at point {} of its path, and waits {} s");
    private static final Reason SKIPPED =
            Reason.of("tactus.waypoint-skipped", "skips point {} of its path, since it has no way there");
    private static final int CHOOSING = PatrolState.Stage.CHOOSING.ordinal();
    private static final int WALKING = PatrolState.Stage.WALKING.ordinal();
    private static final int WAITING = PatrolState.Stage.WAITING.ordinal();
    private static final int STOPPED = PatrolState.Stage.STOPPED.ordinal();

    /** In seconds, so that a path that is wholly out of reach gives no flood of events. */
    private static final float AFTER_SKIP = 0.25f;

    @Override
    public void declare(Access access) {
        RandomPlaces.declare(Intents.declare(access))
                .reads(Hindrance.TYPE)
                .writes(Patrol.TYPE, PatrolState.TYPE)
                .queries(PATHS);
        access.uses(PATH).emits(WaypointReached.TYPE).emits(WaypointSkipped.TYPE);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        long[] paths = rows.write(Patrol.PATH);
        Intents intents = Intents.of(tick, rows, PatrolPlugin.PATROL);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {

            if (paths[i] == Entities.NONE) {
                paths[i] = nearestPath(rows, i, tick);
            }
            Rows path = tick.has(paths[i], Waypoint.LIST) ? tick.find(paths[i]) : null;
            PatrolPath points = path == null ? null : tick.scratch(PATH).of(path, path.from());
            if (points != null && points.size() > 0) {
                patrol(intents, rows, i, points, tick);
            } else {
                rows.write(PatrolState.STAGE)[i] = CHOOSING;
                intents.withdraw(i);
            }
        }
    }

    private static long nearestPath(Rows rows, int row, Tick tick) {
        boolean storeys = tick.read(NavQuery.RESOURCE).hasStoreys();
        long best = Entities.NONE;
        float least = Float.POSITIVE_INFINITY;
        for (Cursor paths = tick.query(PATHS); paths.next(); ) {
            for (int path = paths.from(); path < paths.to(); path++) {
                PatrolPath points = tick.scratch(PATH).of(paths, path);
                for (int index = 0; index < points.size(); index++) {
                    float distance = Vector3f.distance(
                            points.x(index),
                            storeys ? points.y(index) : 0,
                            points.z(index),
                            rows.read(Position.X)[row],
                            storeys ? rows.read(Position.Y)[row] : 0,
                            rows.read(Position.Z)[row]);
                    if (distance < least) {
                        least = distance;
                        best = paths.entities()[path];
                    }
                }
            }
        }
        return best;
    }

    private static void patrol(Intents intents, Rows rows, int row, PatrolPath points, Tick tick) {
        int[] stage = rows.write(PatrolState.STAGE);
        int[] index = rows.write(Patrol.INDEX);
        followEdits(intents, rows, row, points);
        if (intents.progress(row) == Intents.Progress.SUSPENDED) {
            // Afterwards it goes on to the point that it had. One that waits does so where it is then.
            if (stage[row] == WAITING) intents.hold(row);
        } else if (stage[row] == WALKING) {
            walk(intents, rows, row, points, tick);
        } else if (stage[row] == STOPPED || (stage[row] == WAITING && --rows.write(PatrolState.TICKS)[row] <= 0)) {
            stage[row] = advance(rows, row, points.size()) ? CHOOSING : STOPPED;
        }
        if (stage[row] == CHOOSING) {
            choose(intents, rows, row, points, tick);
        } else if (stage[row] == STOPPED && !awaitsTurn(intents, rows, row)) {
            intents.withdraw(row);
        }
        rows.write(PatrolState.INDEX)[row] = index[row];
        rows.write(PatrolState.SIZE)[row] = points.size();
        rows.write(PatrolState.X)[row] = points.x(index[row]);
        rows.write(PatrolState.Z)[row] = points.z(index[row]);
    }

    /** One that others have kept from its last point stays bound for it, and closes up as they leave. */
    private static boolean awaitsTurn(Intents intents, Rows rows, int row) {
        return switch (intents.progress(row)) {
            case ARRIVED -> rows.read(Hindrance.WAITING)[row];
            case UNDER_WAY -> rows.read(Route.STATUS)[row] != Route.Status.IDLE.ordinal();
            default -> false;
        };
    }

    /** It stays with its point when others come or go. If that is removed, it goes on to the next, and if it is moved, to its new place. */
    private static void followEdits(Intents intents, Rows rows, int row, PatrolPath points) {
        int[] index = rows.write(Patrol.INDEX);
        float x = rows.read(PatrolState.X)[row];
        float z = rows.read(PatrolState.Z)[row];
        boolean own = index[row] == rows.read(PatrolState.INDEX)[row] && rows.read(PatrolState.SIZE)[row] > 0;
        if (own && index[row] < points.size() && points.x(index[row]) == x && points.z(index[row]) == z) {
            return;
        }
        int shifted = own && points.size() != rows.read(PatrolState.SIZE)[row] ? points.find(x, z, index[row]) : -1;
        if (shifted >= 0) {
            index[row] = shifted;
            return;
        }
        boolean removed = own && points.size() < rows.read(PatrolState.SIZE)[row];
        if (!own || removed || rows.read(PatrolState.STAGE)[row] == WALKING) {
            rows.write(PatrolState.STAGE)[row] = CHOOSING;
        }
        if (removed) {
            passGap(intents, rows, row, points.size());
        }
        index[row] = Math.max(0, Math.min(index[row], points.size() - 1));
    }

    /** It is put on the point before the one that is gone, and turns from there as usual. */
    private static void passGap(Intents intents, Rows rows, int row, int size) {
        rows.write(Patrol.INDEX)[row] -= rows.read(Patrol.BACKWARDS)[row] ? 0 : 1;
        if (!advance(rows, row, size)) {
            rows.write(PatrolState.STAGE)[row] = STOPPED;
            intents.withdraw(row);
        }
    }

    private static void choose(Intents intents, Rows rows, int row, PatrolPath points, Tick tick) {
        int index = rows.read(Patrol.INDEX)[row];
        RandomPlaces spots = RandomPlaces.of(tick, rows, row, PLACES);
        boolean found =
                spots.within(points.x(index), points.y(index), points.z(index), points.get(index, Waypoint.RADIUS));
        // The next spot may be the last one again, and is then arrived at anew.
        intents.hold(row);
        if (found) {
            intents.goTo(row, spots.found.x, spots.found.y, spots.found.z);
            rows.write(PatrolState.STAGE)[row] = WALKING;
        } else if (!rows.read(Route.ESCAPING)[row]) {
            tick.commands()
                    .emit(WaypointSkipped.TYPE)
                    .set(WaypointSkipped.AGENT, rows.entities()[row])
                    .set(WaypointSkipped.INDEX, index);
            tick.explain(rows.entities()[row], SKIPPED).number(index);
            stay(rows, row, AFTER_SKIP, tick);
        }
    }

    private static void walk(Intents intents, Rows rows, int row, PatrolPath points, Tick tick) {
        Intents.Progress progress = intents.progress(row);
        if (rows.read(Route.STATUS)[row] == Route.Status.PENDING.ordinal() || rows.read(Route.ESCAPING)[row]) return;
        boolean planned = progress != Intents.Progress.UNDER_WAY
                || rows.read(Route.STATUS)[row] == Route.Status.WALKING.ordinal();
        if (progress == Intents.Progress.NONE
                || (planned && rows.read(Route.OUTCOME)[row] != Outcome.REACHED.ordinal())) {
            rows.write(PatrolState.STAGE)[row] = CHOOSING;
            return;
        }
        if (progress != Intents.Progress.ARRIVED) return;
        long agent = rows.entities()[row];
        int index = rows.read(Patrol.INDEX)[row];
        float pause = Math.max(
                0,
                points.get(index, Waypoint.PAUSE)
                        + points.get(index, Waypoint.DEVIATION) * (2 * tick.randomFloat(PAUSES, agent, 0) - 1));
        tick.commands()
                .emit(WaypointReached.TYPE)
                .set(WaypointReached.AGENT, agent)
                .set(WaypointReached.INDEX, index)
                .set(WaypointReached.PAUSE, pause);
        tick.explain(agent, REACHED).number(index).number(pause);
        stay(rows, row, pause, tick);
    }

    private static void stay(Rows rows, int row, float seconds, Tick tick) {
        rows.write(PatrolState.STAGE)[row] = WAITING;
        rows.write(PatrolState.TICKS)[row] = tick.ticksIn(seconds);
    }

    /** Returns false at the end of a path on which it stops. */
    private static boolean advance(Rows rows, int row, int size) {
        int[] index = rows.write(Patrol.INDEX);
        boolean[] backwards = rows.write(Patrol.BACKWARDS);
        int next = index[row] + (backwards[row] ? -1 : 1);
        int end = rows.read(Patrol.END)[row];
        if (next >= 0 && next < size) {
            index[row] = next;
        } else if (end == Patrol.End.LOOP.ordinal()) {
            index[row] = next < 0 ? size - 1 : 0;
        } else if (end == Patrol.End.BACK.ordinal()) {
            backwards[row] = !backwards[row];
            index[row] = backwards[row] ? Math.max(0, size - 2) : Math.min(1, size - 1);
        } else {
            return false;
        }
        return true;
    }
}
