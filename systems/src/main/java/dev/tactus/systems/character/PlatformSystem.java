package dev.tactus.systems.character;

import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Stop;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Scratch;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector3f;

/** Moves platforms along their paths. One that something else has moved takes its path along. */
final class PlatformSystem implements RowSystem {
    private static final Scratch<Timetable> TIMETABLE = Scratch.of(Timetable::new);
    private static final Scratch<Vector3f> OFFSET = Scratch.of(Vector3f::new);

    @Override
    public void declare(Access access) {
        access.writes(Platform.TYPE, Ride.TYPE, Position.TYPE)
                .reads(Stop.LIST)
                .uses(TIMETABLE)
                .uses(OFFSET);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            Timetable timetable = tick.scratch(TIMETABLE).of(rows, i);
            Vector3f offset = timetable.offsetIn(tick.seconds(), tick.scratch(OFFSET));
            rows.write(Platform.PHASE)[i] = timetable.phaseIn(tick.seconds());
            rows.write(Ride.MOVED_X)[i] = move(rows, i, Position.X, Ride.START_X, Ride.OFF_X, offset.x);
            rows.write(Ride.MOVED_Y)[i] = move(rows, i, Position.Y, Ride.START_Y, Ride.OFF_Y, offset.y);
            rows.write(Ride.MOVED_Z)[i] = move(rows, i, Position.Z, Ride.START_Z, Ride.OFF_Z, offset.z);
            rows.write(Ride.BEGUN)[i] = true;
        }
    }

    /** Along one axis. Returns how far. */
    private static float move(Rows rows, int row, FloatField position, FloatField start, FloatField off, float offset) {
        float before = rows.read(position)[row];
        if (rows.read(start)[row] + rows.read(off)[row] != before) {
            rows.write(start)[row] = before - rows.read(off)[row];
        }
        rows.write(off)[row] = offset;
        rows.write(position)[row] = rows.read(start)[row] + offset;
        return rows.read(Ride.BEGUN)[row] ? rows.read(position)[row] - before : 0;
    }
}
