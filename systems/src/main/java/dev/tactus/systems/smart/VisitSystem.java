package dev.tactus.systems.smart;

import dev.tactus.components.companion.Mark;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.smart.Acted;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.ObjectDone;
import dev.tactus.components.smart.ObjectMissed;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.components.smart.Visitor;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RandomStream;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.internal.shared.ActionEvents;
import org.joml.Vector2f;

/** It is serial, so of two visitors that want one object, the one in the earlier row gets it. */
final class VisitSystem implements SerialSystem {
    private static final Query VISITORS = Query.with(Visitor.TYPE, VisitState.TYPE, Position.TYPE, Goal.TYPE);
    private static final Query OBJECTS =
            Query.with(SmartObject.TYPE, Position.TYPE).without(Mark.TYPE);
    private static final RandomStream CHOICES = RandomStream.named("tactus.visit");
    private static final Reason CLAIMED = Reason.of("tactus.object-claimed", "claims {} for {}");

    /** In metres, for the rounding in a route's end. */
    private static final float SLACK = 0.01f;

    @Override
    public void declare(Access access) {
        access.queries(VISITORS)
                .queries(OBJECTS)
                .looksUp(Disabled.TYPE)
                .writes(VisitState.TYPE, Goal.TYPE, SmartObject.TYPE)
                .reads(Deeds.RESOURCE);
        access.emits(Acted.TYPE).emits(ObjectDone.TYPE).emits(ObjectMissed.TYPE);
    }

    @Override
    public void update(Tick tick) {
        for (Cursor objects = tick.query(OBJECTS); objects.next(); ) {
            releaseForsaken(objects, tick);
        }
        for (Cursor rows = tick.query(VISITORS); rows.next(); ) {
            for (int i = rows.from(), end = rows.to(); i < end; i++) {
                boolean over = --rows.write(VisitState.TICKS)[i] <= 0;
                if (rows.read(VisitState.OBJECT)[i] != Entities.NONE) {
                    carryOn(rows, i, over, tick);
                } else if (over) {
                    claim(rows, i, tick);
                }
            }
        }
    }

    /** A claim that some other system has made holds for as long as its agent lives. */
    private static void releaseForsaken(Rows objects, Tick tick) {
        long[] users = objects.write(SmartObject.USER);
        for (int i = objects.from(), end = objects.to(); i < end; i++) {
            if (!tick.has(users[i], Position.TYPE) || tick.has(users[i], Disabled.TYPE)) {
                users[i] = Entities.NONE;
            }
        }
    }

    private static void claim(Rows rows, int row, Tick tick) {
        long object = choose(rows, row, tick);
        if (object == Entities.NONE) {
            rest(rows, row, tick);
            return;
        }
        tick.set(object, SmartObject.USER, rows.entities()[row]);
        rows.write(VisitState.OBJECT)[row] = object;
        rows.write(VisitState.LAST)[row] = object;
        rows.write(VisitState.ACTION)[row] = tick.get(object, SmartObject.ACTION);
        rows.write(VisitState.TICKS)[row] = tick.ticksIn(rows.read(Visitor.TIMEOUT)[row]);
        rows.write(Goal.TARGET)[row] = object;
        rows.write(Goal.REACH)[row] = tick.get(object, SmartObject.REACH);
        rows.write(Goal.PAUSED)[row] = false;
        tick.explain(rows.entities()[row], CLAIMED).entity(object).symbol(rows.read(VisitState.ACTION)[row]);
    }

    /** After a failure it takes one at random, since the nearest may be out of reach for good. */
    private static long choose(Rows rows, int row, Tick tick) {
        int action = rows.read(Visitor.ACTION)[row];
        long best = Entities.NONE;
        float least = Float.POSITIVE_INFINITY;
        int draw = 0;
        for (Cursor objects = tick.query(OBJECTS); objects.next(); ) {
            for (int i = objects.from(), end = objects.to(); i < end; i++) {
                if (objects.read(SmartObject.USER)[i] != Entities.NONE
                        || (action != 0 && objects.read(SmartObject.ACTION)[i] != action)) {
                    continue;
                }
                float distance = distance(rows, row, objects.read(Position.X)[i], objects.read(Position.Z)[i]);
                float score = rows.read(VisitState.FAILED)[row]
                        ? tick.randomFloat(CHOICES, rows.entities()[row], draw++)
                        : distance;
                // The one that it has just had is the last resort.
                if (objects.entities()[i] == rows.read(VisitState.LAST)[row]) {
                    score = Float.MAX_VALUE;
                }
                if (distance <= rows.read(Visitor.RANGE)[row] && score < least) {
                    least = score;
                    best = objects.entities()[i];
                }
            }
        }
        return best;
    }

    private static void carryOn(Rows rows, int row, boolean over, Tick tick) {
        long agent = rows.entities()[row];
        long object = rows.read(VisitState.OBJECT)[row];
        int action = rows.read(VisitState.ACTION)[row];
        if (!tick.has(object, SmartObject.TYPE)
                || tick.has(object, Disabled.TYPE)
                || tick.get(object, SmartObject.USER) != agent) {
            ActionEvents.missed(tick, agent, action, ObjectMissed.Cause.GONE);
            rest(rows, row, tick);
        } else if (!rows.read(VisitState.USING)[row]
                && distance(rows, row, tick.get(object, Position.X), tick.get(object, Position.Z))
                        <= tick.get(object, SmartObject.REACH) + SLACK) {
            rows.write(VisitState.USING)[row] = true;
            rows.write(VisitState.TICKS)[row] =
                    tick.ticksIn(tick.read(Deeds.RESOURCE).get(action).seconds());
            rows.write(Goal.PAUSED)[row] = true;
            ActionEvents.emit(tick, rows, row, action);
        } else if (over) {
            rows.write(VisitState.FAILED)[row] = !rows.read(VisitState.USING)[row];
            if (rows.read(VisitState.USING)[row]) {
                ActionEvents.done(tick, agent, object, action);
            } else {
                ActionEvents.missed(tick, agent, action, ObjectMissed.Cause.TIMED_OUT);
            }
            rest(rows, row, tick);
        }
    }

    private static void rest(Rows rows, int row, Tick tick) {
        long object = rows.read(VisitState.OBJECT)[row];
        if (tick.has(object, SmartObject.TYPE) && tick.get(object, SmartObject.USER) == rows.entities()[row]) {
            tick.set(object, SmartObject.USER, Entities.NONE);
        }
        rows.write(VisitState.OBJECT)[row] = Entities.NONE;
        rows.write(VisitState.USING)[row] = false;
        rows.write(VisitState.TICKS)[row] = tick.ticksIn(rows.read(Visitor.REST)[row]);
        rows.write(Goal.PAUSED)[row] = true;
    }

    private static float distance(Rows rows, int row, float x, float z) {
        return Vector2f.distance(rows.read(Position.X)[row], rows.read(Position.Z)[row], x, z);
    }
}
