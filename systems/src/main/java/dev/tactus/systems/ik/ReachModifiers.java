package dev.tactus.systems.ik;

import dev.tactus.components.ik.Grab;
import dev.tactus.components.ik.HandOnGround;
import dev.tactus.components.ik.LookAt;
import dev.tactus.components.ik.Tracking;
import dev.tactus.components.motion.Position;
import dev.tactus.components.rig.Aim;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** {@link HandOnGround}, {@link Grab}, {@link LookAt} and {@link Tracking}. */
final class ReachModifiers {
    static final int HEAD = Symbol.of("head").id();

    private ReachModifiers() {}

    static void handOnGround(PosePoints points, ModifierCall step) {
        int limb = points.indexOf(step.get(HandOnGround.LIMB));
        if (limb < 0) {
            return;
        }
        PosePoint hand = points.limb(limb);
        float z = hand.position.z + step.get(HandOnGround.AHEAD);
        hand.pull(points.spare.set(hand.position.x, points.groundAt(hand.position.x, z), z), step.weight());
    }

    static void grab(PosePoints points, ModifierCall step) {
        int limb = points.indexOf(step.get(Grab.LIMB));
        Vector3f to = place(
                points,
                step,
                step.get(Grab.X),
                step.get(Grab.Y),
                step.get(Grab.Z),
                step.get(Grab.TARGET),
                step.get(Grab.AIMED));
        if (limb >= 0 && to != null) {
            points.limb(limb).pull(to, step.weight());
        }
    }

    static void lookAt(PosePoints points, ModifierCall step) {
        Vector3f to = place(
                points,
                step,
                step.get(LookAt.X),
                step.get(LookAt.Y),
                step.get(LookAt.Z),
                step.get(LookAt.TARGET),
                step.get(LookAt.AIMED));
        PosePoint head = points.head();
        if (to == null
                || to.sub(head.position)
                                .fma(
                                        head.hold - 1,
                                        points.other
                                                .set(points.pelvis().position)
                                                .sub(points.pelvis().animated()))
                                .lengthSquared()
                        == 0) {
            return;
        }
        Vector3f gaze =
                head.rotation.transformUnit(points.rig.headAtRest.transformInverseUnit(points.other.set(0, 0, 1)));
        limitYaw(points, gaze, to, Math.toRadians(step.get(LookAt.MAX_ANGLE)));
        Quaternionf turn = points.spareRotation.rotationTo(gaze, to);
        float least = (float) points.halfLook.of(Math.toRadians(step.get(LookAt.MAX_ANGLE) / 2.0)).cosine;
        if (turn.w < least) {
            float factor = (float) Math.sqrt((1 - least * least) / (1 - turn.w * turn.w));
            turn.set(turn.x * factor, turn.y * factor, turn.z * factor, least);
        }
        limitRate(points, turn, step);
        head.turn(turn.mul(head.rotation), step.weight());
    }

    /** In its first tick a look is there at once, since its fade says how it begins. */
    private static void limitRate(PosePoints points, Quaternionf turn, ModifierCall step) {
        float x = step.get(LookAt.TURNED_X);
        float y = step.get(LookAt.TURNED_Y);
        float z = step.get(LookAt.TURNED_Z);
        float w = step.get(LookAt.TURNED_W);
        float alike = turn.x * x + turn.y * y + turn.z * z + turn.w * w;
        double half = Math.toRadians(
                        Math.min(180, step.get(LookAt.TURN_RATE) * step.tick().seconds()))
                / 2;
        float cosine = (float) points.halfLookStep.of(half).cosine;
        if (step.age() > step.tick().seconds() && Math.abs(alike) < cosine) {
            float across = Math.copySign((float) (points.halfLookStep.sine / Math.sqrt(1 - alike * alike)), alike);
            float along = cosine - across * alike;
            turn.set(
                            along * x + across * turn.x,
                            along * y + across * turn.y,
                            along * z + across * turn.z,
                            along * w + across * turn.w)
                    .normalize();
        }
        step.set(LookAt.TURNED_X, turn.x);
        step.set(LookAt.TURNED_Y, turn.y);
        step.set(LookAt.TURNED_Z, turn.z);
        step.set(LookAt.TURNED_W, turn.w);
    }

    /** The shortest turn to something behind would lead over the top or through the chest. */
    private static void limitYaw(PosePoints points, Vector3f gaze, Vector3f to, double most) {
        float along = gaze.x * to.x + gaze.z * to.z;
        if (along >= 0 || most > 0.99 * Math.PI) {
            return;
        }
        float factor = Vector2f.length(to.x, to.z) / Vector2f.length(gaze.x, gaze.z);
        Angle yaw = points.yaw.of(Math.max(most, Math.PI / 2));
        float cosine = factor * (float) yaw.cosine;
        float sine = Math.copySign(factor * (float) yaw.sine, gaze.z * to.x - gaze.x * to.z);
        if (along < cosine * (gaze.x * gaze.x + gaze.z * gaze.z)) {
            to.set(gaze.x * cosine + gaze.z * sine, to.y, gaze.z * cosine - gaze.x * sine);
        }
    }

    /** The body goes with a tracked head, since no spine could reach it otherwise. */
    static void track(PosePoints points, ModifierCall step) {
        float seconds = step.tick().seconds();
        float hold =
                Fades.step(step.get(Tracking.HOLD), step.get(Tracking.VALID_FOR) > 0, step.get(Tracking.FADE), seconds);
        step.set(Tracking.HOLD, hold);
        step.set(Tracking.VALID_FOR, Math.max(0, step.get(Tracking.VALID_FOR) - seconds));
        int limb = points.indexOf(step.get(Tracking.POINT));
        if (hold == 0 || (limb < 0 && step.get(Tracking.POINT) != HEAD)) {
            return;
        }
        PosePoint point = limb < 0 ? points.head() : points.limb(limb);
        Vector3f to = points.spare.set(
                step.get(Tracking.POSITION_X), step.get(Tracking.POSITION_Y), step.get(Tracking.POSITION_Z));
        if (limb < 0) {
            points.pelvis()
                    .position
                    .lerp(
                            points.other
                                    .set(to)
                                    .sub(point.animated())
                                    .add(points.pelvis().animated()),
                            hold * step.weight());
        }
        point.pull(to, hold * step.weight());
        Quaternionf turn = points.spareRotation
                .set(
                        step.get(Tracking.ROTATION_X),
                        step.get(Tracking.ROTATION_Y),
                        step.get(Tracking.ROTATION_Z),
                        step.get(Tracking.ROTATION_W))
                .normalize();
        point.turn(
                turn.mul(limb < 0 ? points.rig.headAtRest : points.rig.limbs[limb].restRotation), hold * step.weight());
    }

    /** The entity's aim plus an offset, in its own space. */
    static Vector3f aim(PosePoints points, ModifierCall step, float x, float y, float z) {
        Rows rows = step.rows();
        return points.placement()
                .toOwn(
                        (double) rows.read(Aim.X)[step.row()] + x,
                        (double) rows.read(Aim.Y)[step.row()] + y,
                        (double) rows.read(Aim.Z)[step.row()] + z,
                        points.spare);
    }

    /** Null if the target is gone. */
    private static @Nullable Vector3f place(
            PosePoints points, ModifierCall step, float x, float y, float z, long target, boolean aimed) {
        if (aimed) {
            return aim(points, step, x, y, z);
        }
        if (target == Entities.NONE) {
            return points.placement().toOwn(x, y, z, points.spare);
        }
        Tick tick = step.tick();
        if (!tick.has(target, Position.TYPE)) {
            return null;
        }
        return points.placement()
                .toOwn(
                        (double) tick.get(target, Position.X) + x,
                        (double) tick.get(target, Position.Y) + y,
                        (double) tick.get(target, Position.Z) + z,
                        points.spare);
    }
}
