package dev.tactus.systems.ik;

import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Attachment;
import dev.tactus.components.rig.LimbState;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector3f;

/** Puts each entity with an {@link Attachment} on its joint. One whose carrier or joint is missing, or that carries itself, stays where it is. */
final class AttachSystem implements SerialSystem {
    private static final Query ATTACHED =
            Query.with(Attachment.TYPE, Position.TYPE).optional(LimbState.LIST);
    private static final Scratch<SolvedBody> BODY = Scratch.of(SolvedBody::new);
    private static final Scratch<Vector3f> POINT = Scratch.of(Vector3f::new);

    @Override
    public void declare(Access access) {
        SolvedBody.declare(access)
                .queries(ATTACHED)
                .writes(Position.TYPE, LimbState.LIST)
                .uses(BODY)
                .uses(POINT)
                .after(IkPlugin.SOLVE);
    }

    @Override
    public void update(Tick tick) {
        SolvedBody body = tick.scratch(BODY);
        Vector3f point = tick.scratch(POINT);
        for (Cursor rows = tick.query(ATTACHED); rows.next(); ) {
            for (int i = rows.from(), end = rows.to(); i < end; i++) {
                int joint = body.read(tick, rows.read(Attachment.CARRIER)[i])
                        ? body.jointOf(rows.read(Attachment.JOINT)[i])
                        : -1;
                if (joint < 0 || rows.read(Attachment.CARRIER)[i] == rows.entities()[i]) {
                    continue;
                }
                body.toWorld(
                        joint,
                        point.set(
                                rows.read(Attachment.OFFSET_X)[i],
                                rows.read(Attachment.OFFSET_Y)[i],
                                rows.read(Attachment.OFFSET_Z)[i]));
                move(rows, i, Position.X, LimbState.X, point.x);
                move(rows, i, Position.Y, LimbState.Y, point.y);
                move(rows, i, Position.Z, LimbState.Z, point.z);
            }
        }
    }

    /** Its own limbs, if it has any, were solved before it moved. */
    private static void move(Rows rows, int row, FloatField position, FloatField limbEnd, float to) {
        if (rows.has(LimbState.LIST)) {
            Lists limbs = rows.write(LimbState.LIST);
            for (int at = limbs.start(row), end = at + limbs.size(row); at < end; at++) {
                limbs.write(limbEnd)[at] += to - rows.read(position)[row];
            }
        }
        rows.write(position)[row] = to;
    }
}
