package dev.tactus.systems.solver;

import dev.tactus.systems.math.ExactMath;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Bends a limb of two bones to a target, without trigonometry. Set the inputs, all in one space, and call {@link #solve}. */
public final class TwoBoneSolver {
    /** How much the given hinge counts beside the one that the limb's own bend shows. */
    private static final float HINGE_HINT = 0.02f;

    /** Inputs: the limb as it is. */
    public final Vector3f root = new Vector3f();

    public final Vector3f middle = new Vector3f();
    public final Vector3f end = new Vector3f();

    /** Input. */
    public final Vector3f target = new Vector3f();

    /** Input: the direction in which the middle is to point. Zero keeps the limb's own plane as far as it can. */
    public final Vector3f pole = new Vector3f();

    /** Input: the unit axis of the middle joint, as upper bone × lower bone when it is bent. It matters for a straight limb. */
    public final Vector3f hinge = new Vector3f(1, 0, 0);

    /** Input: the unit direction round which the upper bone's swing is limited. */
    public final Vector3f restDirection = new Vector3f(0, -1, 0);

    /** Outputs: how each bone is turned, from how it was, and where that puts the joints. */
    public final Quaternionf upperTurn = new Quaternionf();

    public final Quaternionf lowerTurn = new Quaternionf();
    public final Vector3f solvedMiddle = new Vector3f();
    public final Vector3f solvedEnd = new Vector3f();

    private final Vector3f upper = new Vector3f();
    private final Vector3f lower = new Vector3f();
    private final Vector3f aim = new Vector3f();
    private final Vector3f side = new Vector3f();
    private final Vector3f oldHinge = new Vector3f();
    private final Vector3f newHinge = new Vector3f();
    private final Vector3f spare = new Vector3f();
    private final Quaternionf arc = new Quaternionf();
    private final Rotations turns = new Rotations();
    private Limits limits = Limits.NONE;
    private float softness;

    /** The cosines of a limb's least and greatest bend, and of its greatest swing. */
    public record Limits(float straightest, float mostBent, float swing) {
        public static final Limits NONE = new Limits(1, -1, -1);

        public static Limits ofDegrees(float minBend, float maxBend, float swing) {
            return new Limits(cosine(minBend), cosine(maxBend), cosine(swing));
        }

        private static float cosine(float degrees) {
            return (float) ExactMath.cos(Math.toRadians(degrees));
        }
    }

    public void limit(Limits given) {
        limits = given;
    }

    /** The share of its length over which the limb eases into full stretch. It never starts short of how far it is stretched already. */
    public void soften(float share) {
        softness = share;
    }

    /** Returns whether the end came to within a thousandth of the limb's length of the target. */
    public boolean solve() {
        float a = middle.sub(root, upper).length();
        float b = end.sub(middle, lower).length();
        float wanted = target.sub(root, aim).length();
        if (!(a > 0 && b > 0 && Float.isFinite(a + b + wanted))) {
            return leaveAsItIs();
        }
        upper.mul(1 / a);
        lower.mul(1 / b);
        if (wanted > 1e-7f * (a + b)) {
            aim.mul(1 / wanted);
        } else {
            aim.set(upper);
        }
        Rotations.across(upper.cross(lower, oldHinge).fma(HINGE_HINT, hinge), upper);
        findSide();
        float reach = reach(a, b, wanted);
        float along = Math.max(-a, Math.min(a, ((a - b) * (a + b) + reach * reach) / (2 * reach)));
        aim.mul(along, solvedMiddle).fma((float) Math.sqrt((a - along) * (a + along)), side);
        aim.mul(reach, solvedEnd);
        side.cross(aim, newHinge);
        if (limits.swing > -1) {
            limitSwing(a);
        }
        turns.between(upper, oldHinge, solvedMiddle.mul(1 / a, spare), newHinge, upperTurn);
        turnLower(b);
        solvedMiddle.add(root);
        return solvedEnd.add(root).distanceSquared(target) <= 1e-6f * (a + b) * (a + b);
    }

    /** It goes with the upper bone, and then round the hinge. Near half a turn, the shortest arc would lose that hinge. */
    private void turnLower(float length) {
        solvedEnd.sub(solvedMiddle, spare).mul(1 / length);
        float cosine = upperTurn.transformUnit(lower, side).dot(spare);
        if (cosine > -0.9f) {
            side.cross(spare);
            lowerTurn.set(side.x, side.y, side.z, 1 + cosine).mul(upperTurn).normalize();
        } else {
            turns.between(lower, Rotations.across(oldHinge, lower), spare, newHinge, lowerTurn);
        }
    }

    private boolean leaveAsItIs() {
        upperTurn.identity();
        lowerTurn.identity();
        solvedMiddle.set(middle);
        solvedEnd.set(end);
        return false;
    }

    /** Without a pole, the hinge goes along with the shortest turn from the old end to the new. */
    private void findSide() {
        if (pole.lengthSquared() > 0) {
            // A pole along the limb says nothing, so the old plane has a little say too.
            aim.cross(oldHinge, side).mul(1e-5f * pole.length()).add(pole);
        } else {
            float span = end.sub(root, spare).length();
            float nearness = span + spare.dot(aim);
            aim.cross(
                    nearness > 1e-4f * span
                            ? spare.mul(-oldHinge.dot(aim) / nearness).add(oldHinge)
                            : oldHinge,
                    side);
        }
        Rotations.across(side, aim);
    }

    private float reach(float a, float b, float wanted) {
        float longest = limits.straightest == 1 ? a + b : span(a, b, limits.straightest);
        float reach = wanted;
        if (softness > 0) {
            float start = Math.max(longest * (1 - softness), end.distance(root));
            if (wanted > start && longest > start) {
                reach = start + (longest - start) * (wanted - start) / (wanted - start + longest - start);
            }
        }
        return Math.max(Math.max(span(a, b, limits.mostBent), 1e-6f * (a + b)), Math.min(longest, reach));
    }

    /** From the root to the end, at a bend of this cosine. */
    private static float span(float a, float b, float cosine) {
        return (float) Math.sqrt((a - b) * (a - b) + 2 * a * b * (1 + cosine));
    }

    /** Turns the whole limb back to the edge of its cone. No angle is taken, so none can wrap round. */
    private void limitSwing(float a) {
        if (solvedMiddle.dot(restDirection) >= limits.swing * a) {
            return;
        }
        Rotations.across(spare.set(solvedMiddle), restDirection)
                .mul((float) Math.sqrt(1 - limits.swing * limits.swing))
                .fma(limits.swing, restDirection);
        arc.rotationTo(solvedMiddle, spare);
        arc.transformUnit(solvedMiddle);
        arc.transformUnit(solvedEnd);
        arc.transformUnit(newHinge);
    }
}
