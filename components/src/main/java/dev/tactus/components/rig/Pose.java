package dev.tactus.components.rig;

import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Room for the place and rotation of each joint. Clips fill it in their parents' spaces, {@link #compose} takes it to
 * the figure's own, and there it can be turned joint by joint. Nothing but the constructor allocates.
 */
public final class Pose {
    /** Keys this close are about 6° apart. Between them, a straight blend is within 0.00002 radians of the arc. */
    private static final float CLOSE_KEYS_COSINE = 0.9985f;

    private final Vector3f[] positions;
    private final Quaternionf[] rotations;
    private final Vector3f origin = new Vector3f();
    private final Vector3f otherPosition = new Vector3f();
    private final Quaternionf otherRotation = new Quaternionf();

    public Pose(int mostJoints) {
        positions = Stream.generate(Vector3f::new).limit(mostJoints).toArray(Vector3f[]::new);
        rotations = Stream.generate(Quaternionf::new).limit(mostJoints).toArray(Quaternionf[]::new);
    }

    /** A clip's pose at a time, in the figure's own space. */
    public static Pose of(Skeleton skeleton, Clip clip, float seconds) {
        Pose pose = new Pose(skeleton.size());
        pose.blend(clip, seconds, 1, 0, skeleton.size());
        pose.compose(skeleton);
        return pose;
    }

    /** The storage itself. */
    public Vector3f position(int joint) {
        return positions[joint];
    }

    /** The stored rotation itself, not a copy. */
    public Quaternionf rotation(int joint) {
        return rotations[joint];
    }

    /** Moves the joints from {@code first} up to {@code end} towards a clip's pose. A time outside it counts as its end. */
    public void blend(Clip clip, float seconds, float weight, int first, int end) {
        int key = clip.keyBefore(seconds);
        int next = Math.min(key + 1, clip.times.length - 1);
        float share = next == key ? 0 : Math.max(0, (seconds - clip.times[key]) / (clip.times[next] - clip.times[key]));
        int step = (next - key) * clip.joints * Clip.STRIDE;
        for (int joint = first, at = (key * clip.joints + first) * Clip.STRIDE;
                joint < end;
                joint++, at += Clip.STRIDE) {
            if (weight >= 1) {
                sample(clip.keys, at, at + step, share, positions[joint], rotations[joint]);
            } else {
                sample(clip.keys, at, at + step, share, otherPosition, otherRotation);
                positions[joint].lerp(otherPosition, weight);
                rotations[joint].nlerp(otherRotation, weight);
            }
        }
    }

    /** Takes each joint from its parent's space to the figure's. */
    public void compose(Skeleton skeleton) {
        for (int joint = 0, count = skeleton.size(); joint < count; joint++) {
            int parent = skeleton.parent(joint);
            if (parent >= 0) carry(joint, rotations[parent], origin, positions[parent]);
        }
    }

    /** Turns a joint about itself, with all that hangs on it. No bone changes its length. */
    public void turn(Skeleton skeleton, int joint, Quaternionf by) {
        rotations[joint].premul(by);
        carry(joint + 1, skeleton.end(joint), by, positions[joint], positions[joint]);
    }

    /**
     * Turns the bone from a joint to one that it carries, and puts its start at a place, which then becomes that of its end. The end and all
     * that hangs on it are left for the next bone, so that a chain moves each joint only once.
     *
     * @param end the joint itself for a chain's last bone, which takes all along
     */
    public void moveBone(Skeleton skeleton, int joint, int end, Quaternionf by, Vector3f place) {
        Vector3f pivot = otherPosition.set(positions[joint]);
        positions[joint].set(place);
        rotations[joint].premul(by);
        carry(joint + 1, end, by, pivot, place);
        carry(end == joint ? joint + 1 : skeleton.end(end), skeleton.end(joint), by, pivot, place);
        if (end != joint) move(place.set(positions[end]), by, pivot, positions[joint]);
    }

    private void carry(int first, int end, Quaternionf by, Vector3f from, Vector3f to) {
        for (int joint = first; joint < end; joint++) carry(joint, by, from, to);
    }

    private void carry(int joint, Quaternionf by, Vector3f from, Vector3f to) {
        move(positions[joint], by, from, to);
        rotations[joint].premul(by);
    }

    /** Turns a point about a pivot, and takes the pivot elsewhere. Two cross products are half the work of JOML's matrix. */
    private static void move(Vector3f point, Quaternionf by, Vector3f from, Vector3f to) {
        float x = point.x - from.x;
        float y = point.y - from.y;
        float z = point.z - from.z;
        float crossX = 2 * (by.y * z - by.z * y);
        float crossY = 2 * (by.z * x - by.x * z);
        float crossZ = 2 * (by.x * y - by.y * x);
        point.set(
                to.x + x + (by.w * crossX + (by.y * crossZ - by.z * crossY)),
                to.y + y + (by.w * crossY + (by.z * crossX - by.x * crossZ)),
                to.z + z + (by.w * crossZ + (by.x * crossY - by.y * crossX)));
    }

    /** Moves a joint and all that it carries. */
    public void shift(Skeleton skeleton, int joint, Vector3fc by) {
        for (int carried = joint, end = skeleton.end(joint); carried < end; carried++) {
            positions[carried].add(by);
        }
    }

    private static void sample(float[] keys, int from, int to, float share, Vector3f position, Quaternionf rotation) {
        position.set(
                mix(keys, from, to, share), mix(keys, from + 1, to + 1, share), mix(keys, from + 2, to + 2, share));
        float cosine = keys[from + 3] * keys[to + 3]
                + keys[from + 4] * keys[to + 4]
                + keys[from + 5] * keys[to + 5]
                + keys[from + 6] * keys[to + 6];
        boolean close = cosine >= CLOSE_KEYS_COSINE;
        float along = close ? share : alongChord(share, cosine);
        float shortfall = along * (1 - along) * (1 - cosine);
        // The blend's squared length is 1 - 2 × shortfall, and for close keys a series gives its root.
        float stretch = close ? 1 + shortfall * (1 + 1.5f * shortfall) : 1 / (float) Math.sqrt(1 - 2 * shortfall);
        rotation.set(
                stretch * mix(keys, from + 3, to + 3, along),
                stretch * mix(keys, from + 4, to + 4, along),
                stretch * mix(keys, from + 5, to + 5, along),
                stretch * mix(keys, from + 6, to + 6, along));
    }

    /** The share of the chord that, once normalised, lies at this share of the arc. That makes the blend a slerp. */
    private static float alongChord(float share, float cosine) {
        double taken = slerpWeight(share, cosine);
        return (float) (taken / (taken + slerpWeight(1.0 - share, cosine)));
    }

    /**
     * The weight of spherical interpolation: sin(share × angle) / sin(angle), for the angle of this cosine. Both
     * arguments are from 0 to 1.
     */
    static double slerpWeight(double share, double cosine) {
        // A power series in 1 - cosine needs no arc cosine. Each term is under half of the one before.
        double term = share;
        double sum = share;
        for (int n = 1; Math.abs(term) > 1e-17; n++) {
            term *= (n * n - share * share) * (1 - cosine) / (n * (2 * n + 1));
            sum += term;
        }
        return sum;
    }

    private static float mix(float[] keys, int from, int to, float share) {
        return keys[from] + (keys[to] - keys[from]) * share;
    }
}
