package dev.tactus.systems.navigation;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Avoidance;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import it.unimi.dsi.fastutil.HashCommon;

/** Has the routes of walkers with {@link Avoidance} heed the world's traffic. They take turns, so a tick's cost has a bound. */
public final class Detours {
    private static final Query WALKERS = Query.with(
                    Avoidance.TYPE,
                    Walker.TYPE,
                    Position.TYPE,
                    Body.TYPE,
                    AgentClass.TYPE,
                    Route.TYPE,
                    Corner.LIST,
                    PathState.TYPE,
                    Detour.TYPE)
            .without(Carried.TYPE);

    /** In a second: the most walkers that look at the traffic ahead, and that search for a way round it. */
    private static final int LOOKS = 200;

    private static final int SEARCHES = 60;

    /** In seconds: how often each looks, if there are few enough or it gets no further. */
    private static final float LOOK_EVERY = 0.5f;

    private Detours() {}

    public static void install(WorldBuilder world) {
        world.implies(Avoidance.TYPE, Detour.TYPE)
                .resourceFrom(DetourPlanner.RESOURCE, setup -> new DetourPlanner(new RouteTimer(setup, WALKERS)))
                .system("navigation.detours", Phase.NAVIGATE, Detours::declare, Detours::update);
    }

    private static void declare(Access access) {
        RouteTimer.declare(access)
                .needs(WALKERS)
                .writes(Corner.LIST, PathState.TYPE, Detour.TYPE)
                .writes(DetourPlanner.RESOURCE)
                .after("navigation.deliver");
    }

    private static void update(Tick tick) {
        int walkers = 0;
        for (Cursor rows = tick.query(WALKERS); rows.next(); ) walkers += rows.to() - rows.from();
        int period = tick.ticksIn(Math.max(LOOK_EVERY, (float) walkers / LOOKS));
        int searches = (int) Math.ceil(SEARCHES * tick.seconds() - 1e-3);
        // Those who come first would have all the searches, so the walk starts somewhere else each time.
        int first = (int) Long.remainderUnsigned(HashCommon.murmurHash3(tick.number()), Math.max(1, walkers));
        walk(tick, 0, first, period, walk(tick, first, walkers, period, searches));
    }

    /** Goes through some of the walkers, and returns how many searches are left. */
    private static int walk(Tick tick, int from, int to, int period, int searches) {
        DetourPlanner planner = tick.write(DetourPlanner.RESOURCE);
        int often = tick.ticksIn(LOOK_EVERY);
        int left = searches;
        int before = 0;
        for (Cursor rows = tick.query(WALKERS); rows.next(); before += rows.to() - rows.from()) {
            boolean[] taken = rows.write(Detour.TAKEN);
            float[] waited = rows.read(PathState.WAITED);
            int first = Math.max(from, before);
            int wait = (int) Math.floorMod(tick.number() - first, (long) period);
            int end = rows.from() + Math.min(to - before, rows.to() - rows.from());
            for (int row = rows.from() + first - before;
                    row < end && left > 0;
                    row++, wait = (wait == 0 ? period : wait) - 1) {
                boolean lost = taken[row] && hasLostDetour(rows, row);
                boolean stuck = waited[row] > DetourPlanner.WARY && (tick.number() + row) % often == 0;
                if (!lost && !stuck && wait > 0) continue;
                if (mayTurnOff(rows, row) && planner.isDelayed(rows, row, tick)) {
                    planner.replan();
                    left--;
                }
                if (lost) taken[row] = !hasLostDetour(rows, row);
            }
        }
        return left;
    }

    /** As it does when it plans again. One that has passed the place is through with it. */
    private static boolean hasLostDetour(Rows rows, int row) {
        Lists corners = rows.read(Corner.LIST);
        for (int i = 0; i < corners.size(row); i++) {
            int at = corners.start(row) + i;
            if (!Detour.isAt(rows, row, corners.read(Corner.X)[at], corners.read(Corner.Z)[at])) continue;
            rows.write(Detour.TAKEN)[row] = i >= rows.read(PathState.CORNER)[row];
            return false;
        }
        return true;
    }

    private static boolean mayTurnOff(Rows rows, int row) {
        return rows.read(Route.STATUS)[row] == PathState.WALKING
                && rows.read(Avoidance.ON)[row]
                && rows.read(Avoidance.YIELDING)[row] > 0
                && rows.read(Walker.SPEED)[row] > 0
                && !rows.read(PathState.DIRECT)[row]
                && !rows.read(PathState.EXIT)[row];
    }
}
