package dev.tactus.systems.motion;

import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.RowSystem;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;

/** Turns what moves to face along its way. */
final class FaceSystem implements RowSystem {
    /** In m/s. Below this, the direction is mostly rounding. */
    private static final float SLOWEST = 0.05f;

    @Override
    public void declare(Access access) {
        access.writes(Heading.TYPE)
                .reads(Velocity.TYPE)
                .after(MotionPlugin.MOVE)
                .grain(8192);
    }

    @Override
    public void update(Rows rows, Tick tick) {
        float[] velocityX = rows.read(Velocity.X);
        float[] velocityZ = rows.read(Velocity.Z);
        float[] x = rows.write(Heading.X);
        float[] z = rows.write(Heading.Z);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            float speed = (float) Math.sqrt(velocityX[i] * velocityX[i] + velocityZ[i] * velocityZ[i]);
            if (!(speed >= SLOWEST)) {
                continue;
            }
            x[i] = velocityX[i] / speed;
            z[i] = velocityZ[i] / speed;
        }
    }
}
