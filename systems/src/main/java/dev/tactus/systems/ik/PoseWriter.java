package dev.tactus.systems.ik;

import dev.tactus.components.rig.FootLifted;
import dev.tactus.components.rig.FootPlanted;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.LimbState;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.components.rig.Stance;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Writes a solved pose to its entity, and emits the pose's events. */
@SuppressWarnings("NullAway.Init") // show(...) sets these fields.
final class PoseWriter {
    private static final Reason FAULT = Reason.of("tactus.pose-fault", "ignores what it was given for \"{}\"");
    private static final Reason PLANTED = Reason.of("tactus.foot-planted", "puts {} down at x {}, z {}");

    private Lists joints;
    private float[] x;
    private float[] y;
    private float[] z;
    private float[] turnX;
    private float[] turnY;
    private float[] turnZ;
    private float[] turnW;
    private Lists states;
    private int[] names;
    private float[] endX;
    private float[] endY;
    private float[] endZ;
    private boolean[] reaches;
    private boolean[] planted;
    private float[] plantX;
    private float[] plantZ;
    private float[] footError;
    private float[] footSlide;

    static void fault(Tick tick, long entity, PoseFault.Cause cause, int name) {
        tick.commands()
                .emit(PoseFault.TYPE)
                .set(PoseFault.ENTITY, entity)
                .set(PoseFault.CAUSE, cause.ordinal())
                .set(PoseFault.NAME, name);
        tick.explain(entity, FAULT).symbol(name);
    }

    void show(Rows rows) {
        joints = rows.write(Joint.LIST);
        x = joints.write(Joint.POSITION_X);
        y = joints.write(Joint.POSITION_Y);
        z = joints.write(Joint.POSITION_Z);
        turnX = joints.write(Joint.ROTATION_X);
        turnY = joints.write(Joint.ROTATION_Y);
        turnZ = joints.write(Joint.ROTATION_Z);
        turnW = joints.write(Joint.ROTATION_W);
        states = rows.write(LimbState.LIST);
        names = states.write(LimbState.NAME);
        endX = states.write(LimbState.X);
        endY = states.write(LimbState.Y);
        endZ = states.write(LimbState.Z);
        reaches = states.write(LimbState.REACHED);
        planted = states.write(LimbState.PLANTED);
        plantX = states.write(LimbState.PLANT_X);
        plantZ = states.write(LimbState.PLANT_Z);
        footError = rows.write(Stance.FOOT_ERROR);
        footSlide = rows.write(Stance.FOOT_SLIDE);
    }

    /** A new entity's lists may get their items only at the end of a phase. */
    boolean hasRoom(int row, CompiledRig rig) {
        return joints.size(row) == rig.skeleton.size() && states.size(row) == rig.limbs.length;
    }

    void writeJoints(int row, Pose pose) {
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

    void writeLimbs(ModifierCall step, PosePoints points, Pose pose, boolean[] reached) {
        footError[step.row] = 0;
        footSlide[step.row] = 0;
        for (int limb = 0, at = states.start(step.row); limb < points.limbCount(); limb++, at++) {
            CompiledLimb chain = points.rig.limbs[limb];
            Vector3f end = pose.position(chain.end());
            Vector3d place = points.placement.toWorld(end.x, end.y, end.z, points.inWorld);
            names[at] = chain.name;
            endX[at] = (float) place.x;
            endY[at] = (float) place.y;
            endZ[at] = (float) place.z;
            reaches[at] = reached[limb];
            PosePoint point = points.limb(limb);
            boolean down = point.isPlanted() && end.y - point.position.y < point.plantHeight;
            if (down != planted[at]) {
                change(step, at, down);
            }
            if (down) {
                raise(step, footSlide, Vector2f.distance((float) place.x, (float) place.z, plantX[at], plantZ[at]));
            }
            // A foot that should be planted counts, whether or not it got there.
            if (!point.isPlanted()) {
                continue;
            }
            raise(
                    step,
                    footError,
                    Math.abs(end.y - chain.ankleHeight - points.groundAt(end.x, end.z)) * points.placement.scale());
        }
    }

    private static void raise(ModifierCall step, float[] values, float value) {
        values[step.row] = Math.max(values[step.row], value);
    }

    private void change(ModifierCall step, int at, boolean down) {
        long entity = step.rows.entities()[step.row];
        int limb = names[at];
        planted[at] = down;
        if (!down) {
            step.tick
                    .commands()
                    .emit(FootLifted.TYPE)
                    .set(FootLifted.ENTITY, entity)
                    .set(FootLifted.LIMB, limb);
            return;
        }
        float atX = endX[at];
        float atZ = endZ[at];
        plantX[at] = atX;
        plantZ[at] = atZ;
        step.tick
                .commands()
                .emit(FootPlanted.TYPE)
                .set(FootPlanted.ENTITY, entity)
                .set(FootPlanted.LIMB, limb)
                .set(FootPlanted.X, atX)
                .set(FootPlanted.Y, endY[at])
                .set(FootPlanted.Z, atZ);
        step.tick.explain(entity, PLANTED).symbol(limb).number(atX).number(atZ);
    }
}
