package dev.tactus.systems.rewind;

import dev.tactus.components.character.Solid;
import dev.tactus.components.character.Solids;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.ik.SolvedBody;
import org.joml.Vector3f;

/** Notes where all that can be hit was as the last tick ended, which is where its datagrams showed it. */
final class RewindSystem implements SerialSystem {
    static final Query TARGETS = Query.with(Hitbox.TYPE, Position.TYPE).optional(Body.TYPE, Attachment.TYPE);
    static final Query SOLIDS = Solids.ALL.optional(Attachment.TYPE);

    private static final Scratch<SolvedBody> BODIES = Scratch.of(SolvedBody::new);
    private static final Body USUAL = Body.TYPE.defaults();

    private final boolean hasRigs;

    RewindSystem(boolean hasRigs) {
        this.hasRigs = hasRigs;
    }

    @Override
    public void declare(Access access) {
        access.first().queries(TARGETS).queries(SOLIDS).writes(Rewind.RESOURCE).uses(Cast.SCRATCH);
        if (hasRigs) SolvedBody.declare(access).uses(BODIES);
    }

    @Override
    public void update(Tick tick) {
        Rewind rewind = tick.write(Rewind.RESOURCE);
        Shapes shapes = rewind.begin(tick.number(), tick.ticksIn(rewind.seconds));
        int capacity = shapes.capacity();
        for (Cursor rows = tick.query(TARGETS); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) addTarget(rows, row, shapes, tick);
        }
        for (Cursor rows = tick.query(SOLIDS); rows.next(); ) {
            for (int row = rows.from(); row < rows.to(); row++) addSolid(rows, row, shapes, tick.scratch(Cast.SCRATCH));
        }
        if (shapes.capacity() > capacity) tick.reportGrowth("shapes of the rewind", shapes.capacity());
    }

    private void addTarget(Rows rows, int row, Shapes shapes, Tick tick) {
        long entity = rows.entities()[row];
        Cast ends = tick.scratch(Cast.SCRATCH);
        SolvedBody body = hasRigs ? tick.scratch(BODIES) : null;
        if (body != null && body.read(tick, entity)) {
            for (int part = 0; part < body.rig().capsules().size(); part++) {
                float radius = body.capsule(part, ends.one, ends.other);
                shapes.add(entity, carrierOf(rows, row), part, ends.one, ends.other, radius);
            }
            return;
        }
        float radius = rows.has(Body.TYPE) ? rows.read(Body.RADIUS)[row] : USUAL.radius();
        float height = rows.has(Body.TYPE) ? rows.read(Body.HEIGHT)[row] : USUAL.height();
        float inset = Math.min(radius, height / 2);
        shapes.add(
                entity,
                carrierOf(rows, row),
                Shapes.BODY,
                feet(rows, row, ends.one).add(0, inset, 0),
                feet(rows, row, ends.other).add(0, height - inset, 0),
                radius);
    }

    private static void addSolid(Rows rows, int row, Shapes shapes, Cast ends) {
        float across = rows.read(Solid.WIDTH)[row] / 2;
        float down = rows.read(Solid.DEPTH)[row] / 2;
        shapes.add(
                rows.entities()[row],
                carrierOf(rows, row),
                Shapes.BOX,
                feet(rows, row, ends.one).sub(across, 0, down),
                feet(rows, row, ends.other).add(across, rows.read(Solid.HEIGHT)[row], down),
                0);
    }

    private static Vector3f feet(Rows rows, int row, Vector3f into) {
        return into.set(rows.read(Position.X)[row], rows.read(Position.Y)[row], rows.read(Position.Z)[row]);
    }

    private static long carrierOf(Rows rows, int row) {
        return rows.has(Attachment.TYPE) ? rows.read(Attachment.CARRIER)[row] : Entities.NONE;
    }
}
