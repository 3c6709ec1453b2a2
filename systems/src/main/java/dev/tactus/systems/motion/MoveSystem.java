package dev.tactus.systems.motion;

import dev.tactus.components.motion.OwnMotion;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** Position += velocity × the tick's length. */
final class MoveSystem implements RowSystem {
    @Override
    public void declare(Access access) {
        // A row costs so little that only a large share pays for another thread.
        access.writes(Position.TYPE)
                .reads(Velocity.TYPE)
                .without(OwnMotion.TYPE)
                .grain(16_384);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        advance(rows.write(Position.X), rows.read(Velocity.X), rows, tick.seconds());
        advance(rows.write(Position.Y), rows.read(Velocity.Y), rows, tick.seconds());
        advance(rows.write(Position.Z), rows.read(Velocity.Z), rows, tick.seconds());
    }

    private static void advance(float[] position, float[] velocity, Rows rows, float seconds) {
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            position[i] += velocity[i] * seconds;
        }
    }
}
