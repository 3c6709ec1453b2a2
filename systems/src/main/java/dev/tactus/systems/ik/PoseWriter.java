package dev.tactus.systems.ik;

import dev.tactus.components.rig.FootLifted;
import dev.tactus.components.rig.FootPlanted;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.LimbState;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.Stance;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Writes a solved pose to its entity, and emits the pose's events. */
final class PoseWriter {
    private static final Reason FAULT = Reason.of("tactus.pose-fault", "ignores what it was given for \"{}\"");
    private static final Reason PLANTED = Reason.of("tactus.foot-planted", "puts {} down at x {}, z {}");

    private PoseWriter() {}

    static void fault(Tick tick, long entity, PoseFault.Cause cause, int name) {
        tick.commands()
                .emit(PoseFault.TYPE)
                .set(PoseFault.ENTITY, entity)
                .set(PoseFault.CAUSE, cause.ordinal())
                .set(PoseFault.NAME, name);
        tick.explain(entity, FAULT).symbol(name);
    }

    static void writeJoints(Rows rows, int row, Pose pose) {
        Lists joints = rows.write(Joint.LIST);
        float[] x = joints.write(Joint.POSITION_X);
        float[] y = joints.write(Joint.POSITION_Y);
        float[] z = joints.write(Joint.POSITION_Z);
        float[] turnX = joints.write(Joint.ROTATION_X);
        float[] turnY = joints.write(Joint.ROTATION_Y);
        float[] turnZ = joints.write(Joint.ROTATION_Z);
        float[] turnW = joints.write(Joint.ROTATION_W);
        for (int joint = 0, count = joints.size(row), at = joints.start(row); joint < count; joint++, at++) {
            Vector3f position = pose.position(joint);
            Quaternionf rotation = pose.rotation(joint);
            x[at] = position.x;
            y[at] = position.y;
            z[at] = position.z;
            turnX[at] = rotation.x;
            turnY[at] = rotation.y;
            turnZ[at] = rotation.z;
            turnW[at] = rotation.w;
        }
    }

    static void writeLimbs(ModifierCall step, PosePoints points, Pose pose, boolean[] reached) {
        Lists states = step.rows.write(LimbState.LIST);
        step.rows.write(Stance.FOOT_ERROR)[step.row] = 0;
        step.rows.write(Stance.FOOT_SLIDE)[step.row] = 0;
        for (int limb = 0, at = states.start(step.row); limb < points.limbCount(); limb++, at++) {
            CompiledLimb chain = points.rig.limbs[limb];
            Vector3f end = pose.position(chain.end());
            Vector3d place = points.placement.toWorld(end.x, end.y, end.z, points.inWorld);
            states.write(LimbState.NAME)[at] = chain.name;
            states.write(LimbState.X)[at] = (float) place.x;
            states.write(LimbState.Y)[at] = (float) place.y;
            states.write(LimbState.Z)[at] = (float) place.z;
            states.write(LimbState.REACHED)[at] = reached[limb];
            PosePoint point = points.limb(limb);
            boolean planted = point.isPlanted() && end.y - point.position.y < point.plantHeight;
            if (planted != states.read(LimbState.PLANTED)[at]) {
                change(step, states, at, planted);
            }
            if (planted) {
                raise(
                        step,
                        Stance.FOOT_SLIDE,
                        Vector2f.distance(
                                (float) place.x,
                                (float) place.z,
                                states.read(LimbState.PLANT_X)[at],
                                states.read(LimbState.PLANT_Z)[at]));
            }
            // A foot that should be planted counts, whether or not it got there.
            if (!point.isPlanted()) {
                continue;
            }
            raise(
                    step,
                    Stance.FOOT_ERROR,
                    Math.abs(end.y - chain.ankleHeight - points.groundAt(end.x, end.z)) * points.placement.scale());
        }
    }

    private static void raise(ModifierCall step, FloatField greatest, float value) {
        float[] values = step.rows.write(greatest);
        values[step.row] = Math.max(values[step.row], value);
    }

    private static void change(ModifierCall step, Lists states, int at, boolean planted) {
        long entity = step.rows.entities()[step.row];
        int limb = states.read(LimbState.NAME)[at];
        states.write(LimbState.PLANTED)[at] = planted;
        if (!planted) {
            step.tick
                    .commands()
                    .emit(FootLifted.TYPE)
                    .set(FootLifted.ENTITY, entity)
                    .set(FootLifted.LIMB, limb);
            return;
        }
        float x = states.read(LimbState.X)[at];
        float z = states.read(LimbState.Z)[at];
        states.write(LimbState.PLANT_X)[at] = x;
        states.write(LimbState.PLANT_Z)[at] = z;
        step.tick
                .commands()
                .emit(FootPlanted.TYPE)
                .set(FootPlanted.ENTITY, entity)
                .set(FootPlanted.LIMB, limb)
                .set(FootPlanted.X, x)
                .set(FootPlanted.Y, states.read(LimbState.Y)[at])
                .set(FootPlanted.Z, z);
        step.tick.explain(entity, PLANTED).symbol(limb).number(x).number(z);
    }
}
