package dev.tactus.systems.destination;

import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Bound;
import dev.tactus.components.navigation.Destination;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.surface.Location;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.navigation.RouteTimer;

/** Has walkers weigh their destinations, those first who have been due the longest, for as long as the tick's budget lasts. */
final class ChooseSystem implements SerialSystem {
    static final Resource<RouteTimer> TIMER = Resource.cache("tactus.destination-timer", RouteTimer.class);
    static final Query WALKERS =
            Query.with(Destination.LIST, Bound.TYPE, Position.TYPE, Body.TYPE, AgentClass.TYPE, Route.TYPE);

    private static final RandomStream WHEN = RandomStream.named("tactus.destination");
    private static final Reason CHOSE =
            Reason.of("tactus.destination-chosen", "makes for {}, which is as far as {} m of empty ground");

    /** In seconds: the mean time between a walker's thoughts. Each is drawn, so that a queue does not turn round as one. */
    private static final float THINK_EVERY = 3;

    /** Another destination must cost less than this share of its own. */
    private static final float LOYALTY = 0.75f;

    /** In expansions a second, and what weighing a way counts for. */
    private static final int BUDGET = 300_000;

    private static final int WEIGHING = 50;

    @Override
    public void declare(Access access) {
        RouteTimer.declare(access)
                .needs(WALKERS)
                .writes(Bound.TYPE)
                .looksUp(Position.TYPE, Zone.TYPE, Disabled.TYPE)
                .writes(TIMER)
                .uses(Entrances.SCRATCH);
    }

    @Override
    public void update(Tick tick) {
        long oldest = tick.number();
        for (Cursor rows = tick.query(WALKERS); rows.next(); ) {
            long[] due = rows.write(Bound.DUE);
            long[] chosen = rows.read(Bound.DESTINATION);
            for (int row = rows.from(); row < rows.to(); row++) {
                if (chosen[row] != Entities.NONE && !isOpen(chosen[row], tick)) due[row] = 0;

                oldest = Math.min(oldest, due[row]);
            }
        }
        serve(tick, tick.number(), serve(tick, oldest, (int) (BUDGET * tick.seconds())));
    }

    private static int serve(Tick tick, long dueBy, int budget) {
        int left = budget;
        for (Cursor rows = tick.query(WALKERS); rows.next(); ) {
            long[] due = rows.write(Bound.DUE);
            for (int row = rows.from(); row < rows.to() && left > 0; row++) {
                if (due[row] > dueBy) continue;
                left -= choose(rows, row, tick);
                due[row] = tick.number()
                        + 1
                        + tick.ticksIn(THINK_EVERY * (0.5f + tick.randomFloat(WHEN, rows.entities()[row], 0)));
            }
        }
        return left;
    }

    /** Returns what that took of the budget. */
    private static int choose(Rows rows, int row, Tick tick) {
        RouteTimer timer = tick.write(TIMER);
        Lists places = rows.read(Destination.LIST);
        long[] chosen = rows.write(Bound.DESTINATION);
        Entrances entrance = tick.scratch(Entrances.SCRATCH);
        Location aim = entrance.best;
        timer.begin(rows, row, tick);
        long best = Entities.NONE;
        float least = Float.POSITIVE_INFINITY;
        for (int at = places.start(row), end = at + places.size(row); at < end; at++) {
            long place = places.read(Destination.PLACE)[at];
            if (!isOpen(place, tick)) continue;
            boolean settled = place == chosen[row]
                    && (rows.read(Bound.TRIES)[row] > 0
                            || rows.read(Route.STATUS)[row] == Route.Status.ARRIVED.ordinal());
            if (!settled || !entrance.keep(rows, row, place, tick)) entrance.find(rows, row, place, tick);
            float cost = timer.costOfWay(
                    rows.read(Position.X)[row],
                    rows.read(Position.Z)[row],
                    entrance.found,
                    rows.read(Bound.REACH)[row]);
            if (place == chosen[row]) cost *= LOYALTY;
            if (cost < least) {
                least = cost;
                best = place;
                aim.set(entrance.found.x, entrance.found.y, entrance.found.z, 0);
            }
        }
        if (best != Entities.NONE) Entrances.aimAt(aim.x, aim.y, aim.z, rows, row);
        if (best != chosen[row]) rows.write(Bound.TRIES)[row] = 0;
        if (best != chosen[row] && best != Entities.NONE) {
            tick.explain(rows.entities()[row], CHOSE).entity(best).number(least);
        }
        chosen[row] = best;
        return timer.steps() + WEIGHING * (1 + places.size(row));
    }

    private static boolean isOpen(long place, Tick tick) {
        return tick.has(place, Position.TYPE)
                && !tick.has(place, Disabled.TYPE)
                && (!tick.has(place, Zone.TYPE) || tick.get(place, Zone.ON));
    }
}
