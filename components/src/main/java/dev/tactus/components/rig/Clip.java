package dev.tactus.components.rig;

import dev.tactus.ecs.resource.StateWriter;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * An immutable animation: the pose of every joint at each of some times. Between two keys, a joint moves in a straight
 * line and turns the shorter way, both at a steady rate.
 */
public final class Clip {
    /** The floats of one joint in a key: its x, y and z in its parent's space, and then its rotation's x, y, z and w. */
    public static final int STRIDE = 7;

    final float[] times;
    final float[] keys;
    final int joints;
    private final float speed;

    /**
     * Copies the arrays.
     *
     * @param times in seconds, rising
     * @param keys for each time, each joint's {@link #STRIDE} floats
     * @param speed how fast the figure would travel, in m/s, if the clip shows it on the spot
     */
    public Clip(int joints, float[] times, float[] keys, float speed) {
        if (times.length == 0 || keys.length != (long) times.length * joints * STRIDE) {
            throw new IllegalArgumentException(
                    times.length + " keys of " + joints + " joints do not take " + keys.length + " floats");
        }
        this.joints = joints;
        this.times = times.clone();
        this.keys = keys.clone();
        this.speed = speed;
        for (int key = 0; key < times.length; key++) {
            if (!Float.isFinite(times[key]) || (key > 0 && times[key] <= times[key - 1])) {
                throw new IllegalArgumentException(
                        "the time of key " + key + " is " + times[key] + "; times must rise");
            }
            for (int joint = 0; joint < joints; joint++) {
                tidy(key, joint);
            }
        }
    }

    /** Appends one joint of a key. */
    public static void put(Vector3fc position, Quaternionfc rotation, FloatBuffer keys) {
        keys.put(position.x())
                .put(position.y())
                .put(position.z())
                .put(rotation.x())
                .put(rotation.y())
                .put(rotation.z())
                .put(rotation.w());
    }

    /** The time of the last key. */
    public float seconds() {
        return times[times.length - 1];
    }

    public float speed() {
        return speed;
    }

    public int keyCount() {
        return times.length;
    }

    /** In seconds from the start. */
    public float timeOf(int key) {
        return times[key];
    }

    /** The last key that is not after a time, or else the first. */
    int keyBefore(float time) {
        // Most clips have evenly spaced keys.
        int guess = (int) (time / seconds() * (times.length - 1));
        if (guess >= 0 && guess < times.length - 1 && times[guess] <= time && time < times[guess + 1]) return guess;
        int found = Arrays.binarySearch(times, time);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** Makes a rotation of unit length, and of the two that mean the same, the one nearer to the key before. */
    private void tidy(int key, int joint) {
        int at = (key * joints + joint) * STRIDE;
        double squared = 0;
        double along = 0;
        for (int i = at + 3; i < at + STRIDE; i++) {
            squared += (double) keys[i] * keys[i];
            along += key == 0 ? 0 : keys[i] * keys[i - joints * STRIDE];
        }
        if (!(squared > 0)
                || !Double.isFinite(squared)
                || !(Math.abs(keys[at]) + Math.abs(keys[at + 1]) + Math.abs(keys[at + 2]) < 1e12)) {
            throw new IllegalArgumentException("joint " + joint + " has no finite place and rotation in key " + key);
        }
        double factor = (along < 0 ? -1 : 1) / Math.sqrt(squared);
        for (int i = at + 3; i < at + STRIDE; i++) {
            keys[i] = (float) (keys[i] * factor);
        }
    }

    void fingerprint(StateWriter out) {
        out.writeFloat(speed);
        out.write(times, 0, times.length);
        out.write(keys, 0, keys.length);
    }
}
