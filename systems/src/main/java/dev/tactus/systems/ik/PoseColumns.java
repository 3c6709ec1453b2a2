package dev.tactus.systems.ik;

import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rig.Animation;
import dev.tactus.components.rig.AnimationLayer;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Stance;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The columns that posing uses for every entity, fetched once for all of some rows. It is a part of a thread's scratch. */
@SuppressWarnings("NullAway.Init") // show(...) sets these fields.
final class PoseColumns {
    float[] x;
    float[] y;
    float[] z;
    float[] scale;
    float[] headingX;
    float[] headingZ;
    float[] facingX;
    float[] facingZ;
    float[] moving;
    int[] clip;
    int[] still;
    float[] time;
    float[] stillTime;
    Lists layers;

    /** Null where the rows have no velocity. */
    float @Nullable [] velocityX;

    float @Nullable [] velocityZ;

    void show(Rows rows) {
        x = rows.read(Position.X);
        y = rows.read(Position.Y);
        z = rows.read(Position.Z);
        scale = rows.read(Rigged.SCALE);
        headingX = rows.read(Heading.X);
        headingZ = rows.read(Heading.Z);
        facingX = rows.write(Stance.FACING_X);
        facingZ = rows.write(Stance.FACING_Z);
        moving = rows.write(Stance.MOVING);
        clip = rows.read(Animation.CLIP);
        still = rows.read(Animation.STILL);
        time = rows.write(Animation.TIME);
        stillTime = rows.write(PoseState.STILL_TIME);
        layers = rows.write(AnimationLayer.LIST);
        velocityX = rows.has(Velocity.TYPE) ? rows.read(Velocity.X) : null;
        velocityZ = rows.has(Velocity.TYPE) ? rows.read(Velocity.Z) : null;
    }

    /** On the ground plan. */
    float speedOf(int row) {
        return velocityX == null || velocityZ == null ? 0 : Vector2f.length(velocityX[row], velocityZ[row]);
    }
}
