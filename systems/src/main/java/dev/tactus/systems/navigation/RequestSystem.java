package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;

/** Queues each walker that needs a route, and deals this tick's requests to the lanes. */
final class RequestSystem implements SerialSystem {

    private static final Query FORMER_WALKERS =
            Query.with(PathState.TYPE, Route.TYPE, Velocity.TYPE).without(Walker.TYPE);

    @Override
    public void declare(Access access) {
        access.queries(PathState.WALKERS)
                .queries(FORMER_WALKERS)
                .writes(Route.TYPE, PathState.TYPE, Velocity.TYPE)
                .writes(Searches.RESOURCE)
                .writes(Departures.RESOURCE);
    }

    @Override
    public void update(Tick tick) {
        Searches searches = tick.write(Searches.RESOURCE);
        int capacity = searches.queue.capacity();
        for (Cursor rows = tick.query(PathState.WALKERS); rows.next(); ) {
            enqueue(rows, searches.queue);
        }
        if (searches.queue.capacity() > capacity) {
            tick.reportGrowth("path request queue", searches.queue.capacity());
        }
        for (Cursor rows = tick.query(FORMER_WALKERS); rows.next(); ) {
            halt(rows);
        }
        searches.deal(tick);
        tick.write(Departures.RESOURCE).clear();
    }

    /** Takes back the last step's velocity, once. After that, the velocity is for others to set. */
    private static void halt(Rows rows) {
        int[] status = rows.write(Route.STATUS);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (status[i] == PathState.IDLE) {
                continue;
            }
            status[i] = PathState.IDLE;
            rows.write(Velocity.X)[i] = 0;
            rows.write(Velocity.Z)[i] = 0;
        }
    }

    /**
     * A walker is queued once, and keeps to its old path while it waits. A goal that changes meanwhile does not send it
     * to the back, or restart its search.
     */
    private static void enqueue(Rows rows, RequestQueue queue) {
        int[] status = rows.read(Route.STATUS);
        boolean[] stale = rows.write(PathState.STALE);
        boolean[] queued = rows.write(PathState.QUEUED);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (!stale[i] && status[i] != PathState.PENDING) {
                continue;
            }
            if (!queued[i]) {
                queue.add(rows.entities()[i]);
            }
            queued[i] = true;
            stale[i] = false;
        }
    }
}
