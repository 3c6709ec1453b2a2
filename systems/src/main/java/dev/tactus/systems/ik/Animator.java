package dev.tactus.systems.ik;

import dev.tactus.components.rig.AnimationLayer;
import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Pose;
import dev.tactus.ecs.tick.Lists;
import org.joml.Vector2f;

/** Moves an entity's facing and clips on by a tick, and gives the pose that they make. */
final class Animator {
    /** How long the base clip takes to give way to the still one. */
    private static final float START_SECONDS = 0.2f;

    private final Angle turn = new Angle();

    void face(PoseColumns columns, int row, float degrees) {
        float[] x = columns.facingX;
        float[] z = columns.facingZ;
        float toX = columns.headingX[row];
        float toZ = columns.headingZ[row];
        float length = Vector2f.length(toX, toZ);
        boolean first = x[row] == 0 && z[row] == 0;
        if (!(length > 0 && Float.isFinite(length))) {
            if (first) {
                z[row] = 1;
            }
            return;
        }
        float turnSine = (float) turn.of(Math.toRadians(degrees)).sine;
        float turnCosine = degrees < 180 ? (float) turn.cosine : -2;
        if (!first && x[row] * toX + z[row] * toZ < turnCosine * length) {
            float sine = z[row] * toX - x[row] * toZ < 0 ? -turnSine : turnSine;
            toX = x[row] * turnCosine + z[row] * sine;
            toZ = z[row] * turnCosine - x[row] * sine;
            length = Vector2f.length(toX, toZ);
        }
        x[row] = toX / length;
        z[row] = toZ / length;
    }

    /** {@code rate} multiplies the speed of each clip. */
    void pose(CompiledRig rig, PoseColumns columns, int row, float seconds, float rate, Pose pose) {
        int joints = rig.skeleton.size();
        Clip clip = rig.baseClip(columns.clip[row]);
        float speed = columns.speedOf(row);
        float pace = clip.speed() > 0 ? speed / (clip.speed() * columns.scale[row]) : 1;
        float time = advance(columns.time, row, seconds * rate * pace, clip);
        Clip still = clip.speed() > 0 ? rig.stillClip(columns.still[row]) : null;
        float[] moving = columns.moving;
        moving[row] = still == null ? 1 : Fades.step(moving[row], speed > 0, START_SECONDS, seconds);
        if (moving[row] > 0) {
            pose.blend(clip, time, 1, 0, joints);
        }
        if (still != null && moving[row] < 1) {
            pose.blend(still, advance(columns.stillTime, row, seconds * rate, still), 1 - moving[row], 0, joints);
        }
        Lists layers = columns.layers;
        for (int item = 0; item < layers.size(row); ) {
            if (blendLayer(rig, layers, layers.start(row) + item, seconds, rate, pose)) {
                item++;
            } else {
                layers.remove(row, item);
            }
        }
        pose.compose(rig.skeleton);
    }

    /** Returns false for one that has faded out. One whose clip or mask the rig lacks does nothing. */
    private static boolean blendLayer(CompiledRig rig, Lists layers, int at, float seconds, float rate, Pose pose) {
        float[] strength = layers.write(AnimationLayer.STRENGTH);
        strength[at] = Fades.step(
                strength[at], !layers.read(AnimationLayer.LEAVING)[at], layers.read(AnimationLayer.FADE)[at], seconds);
        Clip clip = rig.clip(layers.read(AnimationLayer.CLIP)[at]);
        int mask = layers.read(AnimationLayer.MASK)[at];
        int first = mask == 0 ? 0 : rig.jointOf(mask);
        float weight = strength[at] * layers.read(AnimationLayer.WEIGHT)[at];
        if (clip != null && first >= 0) {
            float time = advance(
                    layers.write(AnimationLayer.TIME),
                    at,
                    seconds * rate * layers.read(AnimationLayer.SPEED)[at],
                    clip);
            if (weight > 0) {
                pose.blend(clip, time, weight, first, mask == 0 ? rig.skeleton.size() : rig.skeleton.end(first));
            }
        }
        return strength[at] > 0 || !layers.read(AnimationLayer.LEAVING)[at];
    }

    private static float advance(float[] times, int at, float by, Clip clip) {
        float time = times[at] + by;
        if (!(time >= 0 && time <= clip.seconds())) {
            time -= clip.seconds() * (float) Math.floor(time / clip.seconds());
        }
        times[at] = Float.isFinite(time) ? time : 0;
        return times[at];
    }
}
