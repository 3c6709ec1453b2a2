package dev.tactus.systems.hierarchy;

import dev.tactus.components.level.Crossing;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Attachment;
import dev.tactus.components.rig.Detach;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Accessor;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector3f;

/** Carries out each {@link Detach}, and switches {@link Carried} for those that have gained or lost a carrier in any way. */
final class DetachSystem implements SerialSystem {
    private static final Query ATTACHED = Query.with(Attachment.TYPE).optional(Carried.TYPE);
    private static final Query FORMERLY = Query.with(Carried.TYPE).without(Attachment.TYPE, Crossing.TYPE);
    private static final Scratch<Vector3f> POINT = Scratch.of(Vector3f::new);
    private static final Reason SET_DOWN = Reason.of("tactus.detached", "is set down by {}");

    @Override
    public void declare(Access access) {
        Placer.declare(access).reads(Detach.TYPE).writes(Attachment.TYPE).uses(POINT);
        // Also for those that have it switched off, or no attachment any more.
        access.needs(Query.with(Carried.TYPE))
                .queries(ATTACHED)
                .queries(FORMERLY)
                .switches(Carried.TYPE);
    }

    @Override
    public void update(Tick tick) {
        Events orders = tick.events(Detach.TYPE);
        for (int i = 0; i < orders.size(); i++) setDown(orders, i, tick);
        for (Cursor rows = tick.query(ATTACHED); rows.next(); ) switchCarried(rows, tick);
        for (Cursor rows = tick.query(FORMERLY); rows.next(); ) {
            for (int i = rows.from(), end = rows.to(); i < end; i++) {
                tick.commands().switchTo(rows.entities()[i], Carried.TYPE, false);
            }
        }
    }

    private static void setDown(Events orders, int order, Tick tick) {
        FrameSolver solver = tick.write(Placer.RESOURCE).solver;
        solver.startPass(tick);
        long entity = orders.read(Detach.ENTITY)[order];
        long carrier = solver.carrierOf(entity);
        if (carrier == Entities.NONE || !tick.has(entity, Position.TYPE)) return;
        Vector3f at = tick.scratch(POINT)
                .set(orders.read(Detach.AT_X)[order], orders.read(Detach.AT_Y)[order], orders.read(Detach.AT_Z)[order]);
        solver.toWorld(carrier, at);
        tick.set(entity, Attachment.CARRIER, Entities.NONE);
        tick.set(entity, Position.X, at.x);
        tick.set(entity, Position.Y, at.y);
        tick.set(entity, Position.Z, at.z);
        tick.explain(entity, SET_DOWN).entity(carrier);
    }

    private static void switchCarried(Rows rows, Tick tick) {
        // On a link, navigation has switched it on.
        if (rows.has(Crossing.TYPE)) return;
        Accessor positions = tick.accessor(Position.TYPE);
        long[] carriers = rows.read(Attachment.CARRIER);
        boolean on = rows.has(Carried.TYPE);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            if (positions.has(carriers[i]) != on) tick.commands().switchTo(rows.entities()[i], Carried.TYPE, !on);
        }
    }
}
