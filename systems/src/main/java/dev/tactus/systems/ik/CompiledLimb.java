package dev.tactus.systems.ik;

import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Limb;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.solver.TwoBoneSolver;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A {@link Limb} prepared for solving. */
final class CompiledLimb {
    /** A foot counts as planted while it is less than this share of its leg off the ground. */
    static final float PLANT_SHARE = 0.02f;

    final int name;
    final int[] joints;
    final boolean isLeg;
    final float length;
    final TwoBoneSolver.Limits limits;
    final Vector3f pole;

    /** In the first joint's space. */
    final Vector3f hinge;

    /** Of the first bone, in the space of the joint that carries the limb. */
    final Vector3f restDirection;

    final Quaternionf restRotation;

    /** The y of its end when it stands on the ground. */
    final float ankleHeight;

    CompiledLimb(Limb limb, Skeleton skeleton, Clip usual) {
        Limb.Shape shape = limb.shape();
        Pose rest = Pose.of(skeleton, skeleton.rest(), 0);
        name = Symbol.of(limb.name()).id();
        joints = limb.joints().stream().mapToInt(skeleton::indexOf).toArray();
        isLeg = shape.kind() == Limb.Kind.LEG;
        length = (float) IntStream.range(1, joints.length)
                .mapToDouble(i -> rest.position(joints[i]).distance(rest.position(joints[i - 1])))
                .sum();
        limits = TwoBoneSolver.Limits.ofDegrees(shape.minBend(), shape.maxBend(), shape.swing());
        pole = shape.pole().length() > 0 ? new Vector3f(shape.pole()).normalize() : new Vector3f(0, 0, isLeg ? 1 : -1);
        restDirection = new Vector3f(rest.position(joints[1]))
                .sub(rest.position(joints[0]))
                .normalize();
        Vector3f bent = new Vector3f(restDirection)
                .cross(new Vector3f(rest.position(joints[2]))
                        .sub(rest.position(joints[1]))
                        .normalize());
        hinge = bent.length() > 0.2f ? bent : new Vector3f(pole).cross(restDirection);
        if (hinge.length() < 1e-3f) {
            hinge.set(1, 0, 0);
        }
        rest.rotation(joints[0]).transformInverseUnit(hinge.normalize());
        if (skeleton.parent(joints[0]) >= 0) {
            rest.rotation(skeleton.parent(joints[0])).transformInverseUnit(restDirection);
        }
        restRotation = rest.rotation(end());
        ankleHeight = isLeg ? lowHeight(skeleton, usual) : 0;
    }

    int end() {
        return joints[joints.length - 1];
    }

    /** Not the very lowest, which in a captured clip is a glitch. */
    private float lowHeight(Skeleton skeleton, Clip clip) {
        int samples = 100;
        return (float) IntStream.range(0, samples)
                .mapToDouble(i ->
                        Pose.of(skeleton, clip, clip.seconds() * i / samples).position(end()).y)
                .sorted()
                .toArray()[samples / 5];
    }
}
