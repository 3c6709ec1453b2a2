package dev.tactus.systems.navigation;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Avoidance;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Hindrance;
import dev.tactus.components.navigation.Outcome;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.Stuck;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import java.util.Arrays;
import org.joml.Vector2f;

/** Finds how far each walker has got, from where its motor has left it. */
final class ProgressSystem implements RowSystem {
    private static final Reason ARRIVED = Reason.of("tactus.arrived", "arrived");
    private static final Reason STUCK = Reason.of("tactus.stuck", "is stuck, and plans again");

    /** In seconds: how long it may get no nearer, before it is stuck, or near a taken goal before it makes do. */
    private static final float PATIENCE = 2;

    private static final float SETTLE = 0.7f;

    /** In radii: how near a corner counts for one that was turned aside, and how near a taken goal. */
    private static final float NEAR = 0.25f;

    private static final float NEAR_ENOUGH = 4;

    /** In radii: how near a link will do, so that two can stand at it. */
    private static final float AT_LINK = 1.5f;

    private static final int PROMPT_RETRIES = 3;

    @Override
    public void declare(Access access) {
        access.reads(Walker.TYPE, Position.TYPE, Velocity.TYPE, Body.TYPE)
                .writes(Route.TYPE, PathState.TYPE, Step.TYPE, Hindrance.TYPE, Corner.LIST)
                .optional(StoreyRoute.TYPE, Avoidance.TYPE)
                .without(Carried.TYPE);
        access.emits(Arrived.TYPE).emits(Stuck.TYPE).after(NavigationPlugin.WALK);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        keep(rows, Position.X, Step.X);
        keep(rows, Position.Z, Step.Z);
        closeUp(rows, tick.seconds());
        noteWaits(rows, tick.seconds());
        int[] status = rows.read(Route.STATUS);
        boolean[] direct = rows.read(PathState.DIRECT);
        int[] next = rows.write(PathState.CORNER);
        int[] after = rows.read(Step.CORNER);
        float[] waited = rows.write(PathState.WAITED);
        float[] velocityX = rows.read(Velocity.X);
        float[] velocityZ = rows.read(Velocity.Z);
        float[] wishX = rows.read(Step.WISH_X);
        float[] wishZ = rows.read(Step.WISH_Z);
        boolean[] hindered = rows.read(Hindrance.NOW);
        float[] nearest = rows.write(PathState.NEAREST);
        Lists corners = rows.read(Corner.LIST);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (status[i] != PathState.WALKING || direct[i]) continue;
            if (velocityX[i] != wishX[i] || velocityZ[i] != wishZ[i]) {
                float wait = hindered[i] ? waited[i] : 0;
                if ((wait > SETTLE || after[i] > next[i]) && next[i] < corners.size(i)) struggle(rows, i, wait, tick);
            } else if (after[i] > next[i]) {
                next[i] = after[i];
                nearest[i] = Float.POSITIVE_INFINITY;
                waited[i] = 0;
            }
            if (next[i] >= corners.size(i)) finish(rows, i, tick);
        }
        Arrays.fill(rows.write(Hindrance.NOW), rows.from(), rows.to(), false);
    }

    /** Those who have stopped short of a crowded goal go on once it is free, or a queue would never move up. */
    private static void closeUp(Rows rows, float seconds) {
        boolean[] waiting = rows.read(Hindrance.WAITING);
        boolean[] crowded = rows.write(Hindrance.CROWDED);
        if (!rows.has(Avoidance.TYPE)) Arrays.fill(crowded, rows.from(), rows.to(), false);
        int[] status = rows.write(Route.STATUS);
        int[] retries = rows.write(PathState.RETRIES);
        float[] waited = rows.write(PathState.WAITED);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (!waiting[i] || status[i] != PathState.ARRIVED) continue;
            if (crowded[i]) retries[i] = 0;
            waited[i] = crowded[i] ? 0 : waited[i] + seconds;
            if (waited[i] <= delayBefore(retries[i])) continue;
            status[i] = PathState.PENDING;
            waited[i] = 0;
            retries[i]++;
        }
    }

    /** In seconds. A goal can be free and still be barred by those who stand round it, so it tries ever more rarely. */
    private static float delayBefore(int retry) {
        return retry < PROMPT_RETRIES ? 0 : 4 << Math.min(retry - PROMPT_RETRIES, 4);
    }

    private static void keep(Rows rows, FloatField position, DoubleField precise) {
        float[] at = rows.read(position);
        double[] kept = rows.write(precise);
        for (int i = rows.from(), end = rows.to(); i < end; i++) kept[i] = Step.precise(kept[i], at[i]);
    }

    /** Counts the seconds in which those that are hindered have got no nearer to their corners. */
    private static void noteWaits(Rows rows, float seconds) {
        boolean[] hindered = rows.read(Hindrance.NOW);
        int[] status = rows.read(Route.STATUS);
        float[] toCorner = rows.read(Step.TO_CORNER);
        float[] speed = rows.read(Walker.SPEED);
        float[] nearest = rows.write(PathState.NEAREST);
        float[] waited = rows.write(PathState.WAITED);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (!hindered[i] || status[i] != PathState.WALKING) continue;
            boolean nearer = toCorner[i] < nearest[i] - 0.1f * speed[i] || speed[i] == 0;
            if (nearer) nearest[i] = toCorner[i];
            waited[i] = nearer ? 0 : waited[i] + seconds;
        }
    }

    /** For one that did not move just as it preferred, and has got no nearer to its corner for some seconds. */
    private static void struggle(Rows rows, int row, float waited, Tick tick) {
        Lists corners = rows.read(Corner.LIST);
        int[] next = rows.write(PathState.CORNER);
        int corner = corners.start(row) + next[row];
        float distance = Vector2f.distance(
                rows.read(Position.X)[row],
                rows.read(Position.Z)[row],
                corners.read(Corner.X)[corner],
                corners.read(Corner.Z)[corner]);
        float radius = rows.read(Body.RADIUS)[row];

        if (rows.read(Step.CORNER)[row] > next[row]
                && distance
                        <= NEAR * radius
                                + Math.ulp(Math.abs(corners.read(Corner.X)[corner])
                                        + Math.abs(corners.read(Corner.Z)[corner]))) {
            next[row]++;
            rows.write(PathState.NEAREST)[row] = Float.POSITIVE_INFINITY;
        } else if (waited > SETTLE
                && next[row] == corners.size(row) - 1
                && distance < (StoreyRoute.leadsToLink(rows, row) ? AT_LINK : NEAR_ENOUGH) * radius) {
            settle(rows, row);
        } else if (waited > SETTLE && rows.read(Hindrance.GOAL_TAKEN)[row] && !StoreyRoute.leadsToLink(rows, row)) {
            settle(rows, row);
            rows.write(Route.OUTCOME)[row] = Outcome.CLOSEST.ordinal();
            rows.write(PathState.COMPLETE)[row] = true;
        } else if (waited > PATIENCE) {
            rows.write(PathState.STALE)[row] = true;
            rows.write(PathState.WAITED)[row] = 0;
            tick.commands().emit(Stuck.TYPE).set(Stuck.WALKER, rows.entities()[row]);
            tick.explain(rows.entities()[row], STUCK);
        }
    }

    /** Ends its route where it stands. */
    private static void settle(Rows rows, int row) {
        Lists corners = rows.write(Corner.LIST);
        int next = rows.read(PathState.CORNER)[row];
        corners.resize(row, next + 1);
        corners.write(Corner.X)[corners.start(row) + next] = rows.read(Position.X)[row];
        corners.write(Corner.Z)[corners.start(row) + next] = rows.read(Position.Z)[row];
        rows.write(PathState.CORNER)[row] = next + 1;

        rows.write(PathState.WAITED)[row] = 0;
        int outcome = rows.read(Route.OUTCOME)[row];
        rows.write(Hindrance.WAITING)[row] = rows.read(Hindrance.CROWDED)[row]
                && (outcome == Outcome.REACHED.ordinal() || outcome == Outcome.IN_RANGE.ordinal());
    }

    private static void finish(Rows rows, int row, Tick tick) {
        // A walker that is queued has come to a goal that it no longer has.
        boolean complete = rows.read(PathState.COMPLETE)[row]
                && !rows.read(PathState.QUEUED)[row]
                && StoreyRoute.isOnLastStorey(rows, row);
        rows.write(Route.STATUS)[row] = complete ? PathState.ARRIVED : PathState.PENDING;
        if (!complete || rows.read(PathState.ANNOUNCED)[row]) return;
        rows.write(PathState.ANNOUNCED)[row] = true;
        tick.commands()
                .emit(Arrived.TYPE)
                .set(Arrived.WALKER, rows.entities()[row])
                .set(Arrived.OUTCOME, rows.read(Route.OUTCOME)[row]);
        tick.explain(rows.entities()[row], ARRIVED);
    }
}
