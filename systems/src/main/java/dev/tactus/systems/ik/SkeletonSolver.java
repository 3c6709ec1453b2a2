package dev.tactus.systems.ik;

import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Skeleton;
import dev.tactus.systems.solver.ChainSolver;
import dev.tactus.systems.solver.TwoBoneSolver;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Takes a pose to its final points, once: the pelvis, then the spine and the head, and then each limb. */
final class SkeletonSolver {
    /** The head and the joint below it share a look. */
    private static final int LOOKING_JOINTS = 2;

    /** By limb, as of the last {@link #solve}. */
    final boolean[] reached = new boolean[Rig.MAX_LIMBS];

    private final TwoBoneSolver twoBones = new TwoBoneSolver();
    private final ChainSolver chains = new ChainSolver(Skeleton.MAX_JOINTS);
    private final Vector3f target = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf wanted = new Quaternionf();

    void solve(CompiledRig rig, PosePoints points, Pose pose) {
        Skeleton skeleton = rig.skeleton;
        PosePoint pelvis = points.pelvis();
        if (!same(pelvis.position, pelvis.animated)) {
            pose.shift(skeleton, rig.pelvis, pelvis.position.sub(pelvis.animated, target));
        }
        orient(skeleton, pose, rig.pelvis, pelvis);
        if (rig.spine.length > 0) {
            solveSpine(rig, points.head(), pose);
        }
        twoBones.soften(points.softness);
        for (int limb = 0; limb < rig.limbs.length; limb++) {
            reached[limb] = solveLimb(skeleton, rig.limbs[limb], points.limb(limb), pose);
        }
    }

    private void solveSpine(CompiledRig rig, PosePoint head, Pose pose) {
        if (findTarget(head, pose.position(rig.head))) {
            chains.bend(rig.skeleton, pose, rig.spine, target);
        }
        if (head.turnHold > 0) {
            chains.look(
                    rig.skeleton,
                    pose,
                    rig.spine,
                    Math.max(0, rig.spine.length - LOOKING_JOINTS),
                    findRotation(head, pose.rotation(rig.head)));
        }
    }

    private boolean solveLimb(Skeleton skeleton, CompiledLimb limb, PosePoint point, Pose pose) {
        boolean done = true;
        if (findTarget(point, pose.position(limb.end())) || point.pole.lengthSquared() > 0) {
            done = limb.joints.length == 3
                    ? bend(skeleton, limb, point, pose)
                    : chains.reach(
                            skeleton,
                            pose,
                            limb.joints,
                            target,
                            point.pole.lengthSquared() > 0 ? point.pole.normalize() : limb.pole);
        }
        orient(skeleton, pose, limb.end(), point);
        return done;
    }

    private boolean bend(Skeleton skeleton, CompiledLimb limb, PosePoint point, Pose pose) {
        int root = limb.joints[0];
        twoBones.root.set(pose.position(root));
        twoBones.middle.set(pose.position(limb.joints[1]));
        twoBones.end.set(pose.position(limb.joints[2]));
        twoBones.target.set(target);
        twoBones.pole.set(point.pole);
        pose.rotation(root).transformUnit(limb.hinge, twoBones.hinge);
        twoBones.restDirection.set(limb.restDirection);
        if (limb.limits.swing() > -1 && skeleton.parent(root) >= 0) {
            pose.rotation(skeleton.parent(root)).transformUnit(twoBones.restDirection);
        }
        twoBones.limit(limb.limits);
        boolean done = twoBones.solve();
        pose.moveBone(skeleton, root, limb.joints[1], twoBones.upperTurn, target.set(twoBones.root));
        pose.moveBone(skeleton, limb.joints[1], limb.joints[1], twoBones.lowerTurn, target);
        return done;
    }

    /** The point, and what of the body's own movement it does not hold against. Returns whether the joint is elsewhere. */
    private boolean findTarget(PosePoint point, Vector3f carried) {
        if (point.hold == 0 && same(point.position, point.animated)) {
            target.set(carried);
            return false;
        }
        return !same(carried.sub(point.animated, target).mul(1 - point.hold).add(point.position), carried);
    }

    private Quaternionf findRotation(PosePoint point, Quaternionf carried) {
        wanted.set(point.rotation).normalize();
        return point.turnHold == 1
                ? wanted
                : wanted.nlerp(
                        point.animatedRotation.conjugate(turn).premul(carried).mul(wanted), 1 - point.turnHold);
    }

    private void orient(Skeleton skeleton, Pose pose, int joint, PosePoint point) {
        Quaternionf now = pose.rotation(joint);
        Quaternionf to = point.rotation;
        if (point.turnHold == 0 || (now.x == to.x && now.y == to.y && now.z == to.z && now.w == to.w)) {
            return;
        }
        Quaternionf rotation = findRotation(point, now);
        pose.turn(skeleton, joint, now.conjugate(turn).premul(rotation).normalize());
    }

    private static boolean same(Vector3f one, Vector3f other) {
        return one.x == other.x && one.y == other.y && one.z == other.z;
    }
}
