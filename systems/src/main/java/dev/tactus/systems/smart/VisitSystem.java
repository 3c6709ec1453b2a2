package dev.tactus.systems.smart;

import dev.tactus.components.intent.Intent;
import dev.tactus.components.intent.Intents;
import dev.tactus.components.intent.Priority;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.neighbours.Neighbours;
import dev.tactus.components.smart.Acted;
import dev.tactus.components.smart.ActionEvents;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.ObjectDone;
import dev.tactus.components.smart.ObjectMissed;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.components.smart.Visitor;
import dev.tactus.components.surface.NavQuery;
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
import org.joml.Vector3f;

/** It is serial, so of two visitors that want one object, the one in the earlier row gets it. */
final class VisitSystem implements SerialSystem {
    private static final Query VISITORS = Query.with(
                    Visitor.TYPE, VisitState.TYPE, Position.TYPE, Body.TYPE, Intent.LIST, Route.TYPE)
            .optional(Priority.LIST);
    private static final RandomStream CHOICES = RandomStream.named("tactus.visit");
    private static final Reason CLAIMED = Reason.of("tactus.object-claimed", "claims {} for {}");

    /** It walks a little nearer than it must, since others may hold it up at the very end. */
    private static final float SHARE_OF_REACH = 0.95f;

    /** In metres, for the rounding in a route's end. */
    private static final float SLACK = 0.01f;

    @Override
    public void declare(Access access) {
        Intents.declareSerial(access)
                .queries(VISITORS)
                .queries(FreeObjects.ALL)
                .looksUp(Disabled.TYPE)
                .writes(VisitState.TYPE, SmartObject.TYPE);
        access.writes(FreeObjects.RESOURCE)
                .reads(Deeds.RESOURCE)
                .reads(NavQuery.RESOURCE)
                .emits(Acted.TYPE)
                .emits(ObjectDone.TYPE)
                .emits(ObjectMissed.TYPE);
    }

    @Override
    public void update(Tick tick) {
        for (Cursor objects = tick.query(FreeObjects.ALL); objects.next(); ) releaseForsaken(objects, tick);
        for (Cursor rows = tick.query(VISITORS); rows.next(); ) {
            Intents intents = Intents.of(tick, rows, SmartObjectPlugin.VISIT);
            for (int i = rows.from(), end = rows.to(); i < end; i++) visit(intents, rows, i, tick);
        }
    }

    /** Its time stands still while another behaviour has it. It keeps its claim, and begins the action again afterwards. */
    private static void visit(Intents intents, Rows rows, int row, Tick tick) {
        long object = rows.read(VisitState.OBJECT)[row];
        if (intents.isOutranked(row)) {
            if (rows.read(VisitState.USING)[row]) setOff(rows, row, tick);
            return;
        }
        boolean over = --rows.write(VisitState.TICKS)[row] <= 0;
        if (object != Entities.NONE) {
            carryOn(rows, row, over, tick);
        } else if (over) {
            claim(rows, row, tick);
        }
        object = rows.read(VisitState.OBJECT)[row];
        if (object == Entities.NONE) {
            intents.withdraw(row);
        } else if (rows.read(VisitState.USING)[row]) {
            intents.hold(row);
        } else {
            intents.follow(row, object, SHARE_OF_REACH * tick.get(object, SmartObject.REACH));
        }
    }

    private static void setOff(Rows rows, int row, Tick tick) {
        rows.write(VisitState.USING)[row] = false;
        rows.write(VisitState.TICKS)[row] = tick.ticksIn(rows.read(Visitor.TIMEOUT)[row]);
    }

    /** A claim that some other system has made holds for as long as its agent lives. */
    private static void releaseForsaken(Rows objects, Tick tick) {
        long[] users = objects.write(SmartObject.USER);
        for (int i = objects.from(), end = objects.to(); i < end; i++) {
            if (!tick.has(users[i], Position.TYPE)
                    || tick.has(users[i], Disabled.TYPE)
                    || wasStopped(users[i], objects.entities()[i], tick)) {
                users[i] = Entities.NONE;
            }
        }
    }

    private static boolean wasStopped(long user, long object, Tick tick) {
        return !tick.has(user, Visitor.TYPE)
                && tick.has(user, VisitState.TYPE)
                && tick.get(user, VisitState.OBJECT) == object;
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
        setOff(rows, row, tick);
        tick.explain(rows.entities()[row], CLAIMED).entity(object).symbol(rows.read(VisitState.ACTION)[row]);
    }

    /** After a failure it takes one at random, since the nearest may be out of reach for good. The one that it has just had is the last resort. */
    private static long choose(Rows rows, int row, Tick tick) {
        Neighbours free = tick.write(FreeObjects.RESOURCE).near(rows, row, tick);
        if (free.size() == 0) return Entities.NONE;
        int choice =
                rows.read(VisitState.FAILED)[row] ? tick.randomInt(CHOICES, rows.entities()[row], 0, free.size()) : 0;
        return free.entity(
                free.entity(choice) == rows.read(VisitState.LAST)[row] ? (choice + 1) % free.size() : choice);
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
                && distance(rows, row, object, tick) <= tick.get(object, SmartObject.REACH) + SLACK) {
            rows.write(VisitState.USING)[row] = true;
            rows.write(VisitState.TICKS)[row] =
                    tick.ticksIn(tick.read(Deeds.RESOURCE).get(action).seconds());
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
    }

    private static float distance(Rows rows, int row, long object, Tick tick) {
        float x = tick.get(object, Position.X);
        float z = tick.get(object, Position.Z);
        float y = tick.read(NavQuery.RESOURCE).raised(x, tick.get(object, Position.Y), z);
        float gap = Body.gap(rows.read(Position.Y)[row], rows.read(Body.HEIGHT)[row], y);
        return Vector3f.length(x - rows.read(Position.X)[row], gap, z - rows.read(Position.Z)[row]);
    }
}
