package dev.tactus.systems.solver;

import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Rotations from directions, without angles. */
final class Rotations {
    private final Matrix3f matrix = new Matrix3f();
    private final Vector3f oldThird = new Vector3f();
    private final Vector3f newThird = new Vector3f();

    /** Makes a vector the unit one at right angles to a unit axis that is nearest to it, or any if it lies along that. */
    static Vector3f across(Vector3f vector, Vector3fc axis) {
        float before = vector.lengthSquared();
        float after = vector.fma(-vector.dot(axis), axis).lengthSquared();
        if (after > 0.01f * before) {
            return vector.mul(1 / (float) Math.sqrt(after));
        }
        if (!(after > 1e-12f * before)) {
            if (Math.abs(axis.x()) < 0.5f) {
                vector.set(1, 0, 0);
            } else {
                vector.set(0, 1, 0);
            }
        }
        // Little was left, so rounding has a large share in it.
        return vector.fma(-vector.dot(axis), axis).normalize();
    }

    /** A share of the shortest turn from one direction to another, blended along the chord. It is none if either is zero. */
    static Quaternionf towards(Vector3f from, Vector3f to, float share, Quaternionf into) {
        float lengths = (float) Math.sqrt((double) from.lengthSquared() * to.lengthSquared());
        float dot = from.dot(to);
        if (!(lengths > 0)) return into.identity();
        if (dot < -0.99f * lengths) return shareOf(into.rotationTo(from, to), share);
        float scale = 1 / lengths;
        float w = 1 + dot * scale;
        // Before it is normalised, the whole turn's squared length is 2w.
        float rest = share == 1 ? 0 : (1 / share - 1) * (float) Math.sqrt(2 * w);
        return into.set(
                        scale * (from.y * to.z - from.z * to.y),
                        scale * (from.z * to.x - from.x * to.z),
                        scale * (from.x * to.y - from.y * to.x),
                        w + rest)
                .normalize();
    }

    /** Makes a unit rotation a share of itself, which is above 0. */
    static Quaternionf shareOf(Quaternionf turn, float share) {
        turn.w += Math.copySign(1 / share - 1, turn.w);
        return turn.normalize();
    }

    /** The rotation that takes one pair of unit vectors at right angles to another. It is as precise for half a turn as for none. */
    void between(Vector3fc oldFirst, Vector3fc oldSecond, Vector3fc newFirst, Vector3fc newSecond, Quaternionf into) {
        oldFirst.cross(oldSecond, oldThird);
        newFirst.cross(newSecond, newThird);
        float x = oldFirst.x();
        float y = oldFirst.y();
        float z = oldFirst.z();
        matrix.m00 = newFirst.x() * x + newSecond.x() * oldSecond.x() + newThird.x * oldThird.x;
        matrix.m01 = newFirst.y() * x + newSecond.y() * oldSecond.x() + newThird.y * oldThird.x;
        matrix.m02 = newFirst.z() * x + newSecond.z() * oldSecond.x() + newThird.z * oldThird.x;
        matrix.m10 = newFirst.x() * y + newSecond.x() * oldSecond.y() + newThird.x * oldThird.y;
        matrix.m11 = newFirst.y() * y + newSecond.y() * oldSecond.y() + newThird.y * oldThird.y;
        matrix.m12 = newFirst.z() * y + newSecond.z() * oldSecond.y() + newThird.z * oldThird.y;
        matrix.m20 = newFirst.x() * z + newSecond.x() * oldSecond.z() + newThird.x * oldThird.z;
        matrix.m21 = newFirst.y() * z + newSecond.y() * oldSecond.z() + newThird.y * oldThird.z;
        matrix.m22 = newFirst.z() * z + newSecond.z() * oldSecond.z() + newThird.z * oldThird.z;
        into.setFromNormalized(matrix);
    }
}
