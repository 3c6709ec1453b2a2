package dev.tactus.systems.ik;

import dev.tactus.components.ik.FootOnGround;
import dev.tactus.components.ik.Stomp;
import org.joml.Vector3f;

/** {@link Stomp} and {@link FootOnGround}. */
final class FootModifiers {
    /** Of a stomp's time, the share in which the foot rises, and that in which it goes over. */
    private static final float RISE = 0.7f;

    private static final float CARRY = 0.8f;

    /** In lengths of a leg: how far apart the slope is sampled, and the lift at which a foot has let go of it. */
    private static final float SOLE = 0.1f;

    /** In lengths of a leg: the furthest from under its hip that a stomp lands. */
    private static final float LUNGE = 0.7f;

    private FootModifiers() {}

    static void stomp(PosePoints points, ModifierCall step) {
        int limb = points.indexOf(step.get(Stomp.LIMB));
        if (limb < 0) {
            return;
        }
        PosePoint foot = points.limb(limb);
        float done = step.age() < step.get(Stomp.SECONDS) ? step.age() / step.get(Stomp.SECONDS) : 1;
        float fall = (done - RISE) / (1 - RISE);
        foot.raise(step.weight() * step.get(Stomp.HEIGHT) * (done < RISE ? ease(done / RISE) : 1 - fall * fall));
        if (!step.get(Stomp.AIMED)) {
            return;
        }
        Vector3f aim = ReachModifiers.aim(points, step, 0, 0, 0);
        aim.set(aim.x - foot.base.x, 0, aim.z - foot.base.z);
        aim.mul(Math.min(1, LUNGE * foot.length / aim.length())).add(foot.base.x, foot.position.y, foot.base.z);
        foot.position.lerp(aim, step.weight() * ease(Math.min(1, done / CARRY)));
    }

    static void ground(PosePoints points, ModifierCall step) {
        int name = step.get(FootOnGround.LIMB);
        for (int limb = 0; limb < points.limbCount(); limb++) {
            if (applies(points, name, limb)) {
                ground(points, points.limb(limb), step);
            }
        }
    }

    static boolean applies(PosePoints points, int name, int limb) {
        return points.isLeg(limb) && (name == 0 || points.indexOf(name) == limb);
    }

    private static void ground(PosePoints points, PosePoint foot, ModifierCall step) {
        float x = foot.position.x;
        float z = foot.position.z;
        float ground = points.groundAt(x, z);
        // A planted foot is right on the ground, and one that lifts makes up for that on its way.
        float shortfall = Math.min(foot.lift, Math.max(0, 2 * foot.plantHeight - foot.lift));
        float rise = step.weight() * (ground - shortfall - foot.floor);
        foot.position.y += rise;
        foot.floor += rise;
        float sole = SOLE * foot.length;
        float tilt = step.weight() * step.get(FootOnGround.TILT) * Math.min(1, 1 - foot.lift / sole);
        if (!(tilt > 0)) {
            return;
        }
        Vector3f normal = points.spare.set(
                (ground - points.groundAt(x + sole, z)) * tilt, sole, (ground - points.groundAt(x, z + sole)) * tilt);
        if (normal.x != 0 || normal.z != 0) {
            foot.rotation.premul(points.spareRotation
                    .set(normal.z, 0, -normal.x, normal.length() + normal.y)
                    .normalize());
        }
    }

    private static float ease(float share) {
        return share * share * (3 - 2 * share);
    }
}
