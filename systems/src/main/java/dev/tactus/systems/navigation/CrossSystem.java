package dev.tactus.systems.navigation;

import dev.tactus.components.level.Crossing;
import dev.tactus.components.level.Link;
import dev.tactus.components.level.LinkLeft;
import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Moves walkers along their links, and sets them down at the ends. There they plan the rest of their way. */
final class CrossSystem implements RowSystem {
    private static final Scratch<Vector3f> PLACE = Scratch.of(Vector3f::new);
    private static final Reason LEFT = Reason.of("tactus.link-left", "comes off the link {}");

    /** The height of a jump's arc, as a share of its length. */
    private static final float ARC = 0.25f;

    @Override
    public void declare(Access access) {
        access.writes(Crossing.TYPE, Position.TYPE, Velocity.TYPE, StoreyRoute.TYPE)
                .optional(Attachment.TYPE)
                .uses(PLACE)
                .emits(LinkLeft.TYPE);
        access.removes(Crossing.TYPE).switches(Carried.TYPE).after(NavigationPlugin.PROGRESS);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        for (int row = rows.from(); row < rows.to(); row++) {
            long walker = rows.entities()[row];
            boolean snatched = rows.has(Attachment.TYPE) && tick.isAlive(rows.read(Attachment.CARRIER)[row]);
            if (!snatched && advance(rows, row, tick)) continue;
            rows.write(StoreyRoute.LINK)[row] = Entities.NONE;
            rows.write(Velocity.Y)[row] = 0;
            tick.commands().remove(walker, Crossing.TYPE);
            tick.commands().switchTo(walker, Carried.TYPE, snatched);
            tick.commands()
                    .emit(LinkLeft.TYPE)
                    .set(LinkLeft.LINK, rows.read(Crossing.LINK)[row])
                    .set(LinkLeft.WALKER, walker);
            tick.explain(walker, LEFT).entity(rows.read(Crossing.LINK)[row]);
        }
    }

    /** Returns whether it has further to go. One that something else has moved, as a teleport does, has not. */
    private static boolean advance(Rows rows, int row, Tick tick) {
        Vector3f at = tick.scratch(PLACE);
        float[] done = rows.write(Crossing.DONE);
        float length = locate(rows, row, done[row], at);
        if (at.distanceSquared(rows.read(Position.X)[row], rows.read(Position.Y)[row], rows.read(Position.Z)[row])
                > 0) {
            return false;
        }
        done[row] = Math.min(1, done[row] + rows.read(Crossing.SPEED)[row] * tick.seconds() / length);
        locate(rows, row, done[row], at);
        move(rows, row, Position.X, Velocity.X, at.x, tick.seconds());
        move(rows, row, Position.Y, Velocity.Y, at.y, tick.seconds());
        move(rows, row, Position.Z, Velocity.Z, at.z, tick.seconds());
        return done[row] < 1;
    }

    /** Finds the place at a share of the way, and returns the way's length. */
    private static float locate(Rows rows, int row, float done, Vector3f at) {
        at.set(rows.read(Crossing.FROM_X)[row], rows.read(Crossing.FROM_Y)[row], rows.read(Crossing.FROM_Z)[row]);
        float byX = rows.read(Crossing.TO_X)[row] - at.x;
        float byY = rows.read(Crossing.TO_Y)[row] - at.y;
        float byZ = rows.read(Crossing.TO_Z)[row] - at.z;
        float across = Vector2f.length(byX, byZ);
        boolean jumps = rows.read(Crossing.KIND)[row] == Link.Kind.JUMP.ordinal();
        float length = Math.max(1e-3f, jumps ? Vector2f.length(across, byY) : across + Math.abs(byY));
        if (done == 1) {
            at.set(rows.read(Crossing.TO_X)[row], rows.read(Crossing.TO_Y)[row], rows.read(Crossing.TO_Z)[row]);
        } else if (jumps) {
            at.add(done * byX, done * (byY + 4 * ARC * across * (1 - done)), done * byZ);
        } else {
            // Up before it goes across, and across before it goes down.
            float gone = done * length;
            float level = byY > 0 ? Math.max(0, gone - byY) : Math.min(across, gone);
            float share = across > 0 ? level / across : 0;
            at.add(share * byX, Math.copySign(gone - level, byY), share * byZ);
        }
        return length;
    }

    private static void move(Rows rows, int row, FloatField position, FloatField velocity, float to, float seconds) {
        rows.write(velocity)[row] = (to - rows.read(position)[row]) / seconds;
        rows.write(position)[row] = to;
    }
}
