package dev.tactus.systems.navigation;

import dev.tactus.components.level.Crossing;
import dev.tactus.components.level.Link;
import dev.tactus.components.level.LinkEntered;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.joml.Vector2f;

/** Puts each walker that has come to the end of its route onto the link that starts there. At a ladder, the one that has waited longest goes first. */
final class EnterLinkSystem implements SerialSystem {
    private static final Query WALKERS = Query.with(
                    StoreyRoute.TYPE,
                    Walker.TYPE,
                    Position.TYPE,
                    Body.TYPE,
                    Route.TYPE,
                    PathState.TYPE,
                    Corner.LIST,
                    Hindrance.TYPE)
            .without(Carried.TYPE);
    private static final Query CROSSERS = Query.with(Crossing.TYPE);

    /** For each link, the longest wait at it, or {@link #TAKEN}. */
    private static final Scratch<Long2IntMap> WAITS = Scratch.of(() -> new Long2IntOpenHashMap(256));

    private static final int TAKEN = Integer.MAX_VALUE;
    private static final Reason ENTERED = Reason.of("tactus.link-entered", "takes the link {}");

    /** In radii: how far from its last corner a walker may have been pushed. */
    private static final float NEAR = 0.5f;

    @Override
    public void declare(Access access) {
        access.needs(Query.with(Link.TYPE))
                .queries(WALKERS)
                .queries(CROSSERS)
                .writes(Route.TYPE, StoreyRoute.TYPE)
                .uses(WAITS)
                .emits(LinkEntered.TYPE);
        access.adds(Crossing.TYPE, Carried.TYPE)
                .edits(Crossing.TYPE)
                .switches(Carried.TYPE)
                .after(NavigationPlugin.PROGRESS);
    }

    @Override
    public void update(Tick tick) {
        Long2IntMap waits = tick.scratch(WAITS);
        waits.clear();
        for (Cursor rows = tick.query(CROSSERS); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) waits.put(rows.read(Crossing.LINK)[row], TAKEN);
        }
        for (Cursor rows = tick.query(WALKERS); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                long link = rows.read(StoreyRoute.LINK)[row];
                if (isAtLink(rows, row, tick)) {
                    waits.put(link, Math.max(waits.get(link), ++rows.write(StoreyRoute.WAITED)[row]));
                }
            }
        }
        for (Cursor rows = tick.query(WALKERS); rows.next() && !waits.isEmpty(); ) {
            for (int row = rows.from(); row < rows.to(); row++) {
                if (isAtLink(rows, row, tick)) enterOrWait(rows, row, waits, tick);
            }
        }
    }

    private static void enterOrWait(Rows rows, int row, Long2IntMap waits, Tick tick) {
        long link = rows.read(StoreyRoute.LINK)[row];
        if (tick.get(link, Link.KIND) == Link.Kind.LADDER.ordinal()
                && rows.read(StoreyRoute.WAITED)[row] < waits.get(link)) {
            rows.write(Route.STATUS)[row] = PathState.WALKING;
            return;
        }
        waits.put(link, TAKEN);
        rows.write(StoreyRoute.WAITED)[row] = 0;
        enter(rows, row, tick);
    }

    private static boolean isAtLink(Rows rows, int row, Tick tick) {
        long link = rows.read(StoreyRoute.LINK)[row];
        return link != Entities.NONE && isAtTheEnd(rows, row) && tick.has(link, Link.TYPE) && tick.get(link, Link.ON);
    }

    private static boolean isAtTheEnd(Rows rows, int row) {
        Lists corners = rows.read(Corner.LIST);
        int last = corners.start(row) + corners.size(row) - 1;
        return rows.read(Route.STATUS)[row] == PathState.PENDING
                && !rows.read(PathState.QUEUED)[row]
                && corners.size(row) > 0
                && rows.read(PathState.CORNER)[row] >= corners.size(row)
                && StoreyRoute.isOnLastStorey(rows, row)
                && Vector2f.distance(
                                rows.read(Position.X)[row],
                                rows.read(Position.Z)[row],
                                corners.read(Corner.X)[last],
                                corners.read(Corner.Z)[last])
                        <= 0.01f + NEAR * rows.read(Body.RADIUS)[row];
    }

    private static void enter(Rows rows, int row, Tick tick) {
        long walker = rows.entities()[row];
        long link = rows.read(StoreyRoute.LINK)[row];
        float speed = tick.get(link, Link.SPEED);
        tick.commands().add(walker, Crossing.TYPE);
        tick.commands()
                .edit(walker, Crossing.TYPE)
                .set(Crossing.LINK, link)
                .set(Crossing.KIND, tick.get(link, Link.KIND))
                .set(Crossing.FROM_X, rows.read(Position.X)[row])
                .set(Crossing.FROM_Y, rows.read(Position.Y)[row])
                .set(Crossing.FROM_Z, rows.read(Position.Z)[row])
                .set(Crossing.TO_X, rows.read(StoreyRoute.X)[row])
                .set(Crossing.TO_Y, rows.read(StoreyRoute.Y)[row])
                .set(Crossing.TO_Z, rows.read(StoreyRoute.Z)[row])
                .set(Crossing.SPEED, speed > 0 ? speed : rows.read(Walker.SPEED)[row]);
        tick.commands().add(walker, Carried.TYPE);
        tick.commands().switchTo(walker, Carried.TYPE, true);
        tick.commands().emit(LinkEntered.TYPE).set(LinkEntered.LINK, link).set(LinkEntered.WALKER, walker);
        tick.explain(walker, ENTERED).entity(link);
    }
}
