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
