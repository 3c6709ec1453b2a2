package dev.tactus.scenarios.formats.rigs;

import dev.tactus.components.rig.Clip;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Skeleton;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;
import org.joml.Quaternionf;

/**
 * Turns a file's animations into clips. A clip only moves and turns each joint steadily from key to key, so it gets
 * more keys wherever that would leave the animation, as on a spline or under a scale that changes.
 */
final class Resampler {
    /** At least this many, so that no swing can hide between the places where the error is measured. */
    private static final int KEYS_A_SECOND = 60;

    /** How far a joint may be off, as a share of the figure's size. */
    private static final double PLACE_TOLERANCE = 2e-5;

    private static final double TURN_TOLERANCE_RADIANS = 2e-4;

    /** A float's own rounding, as a share of the distance from the origin. More keys would not lessen it. */
    private static final double ROUNDING = 1e-6;

    /** What still differs over a span this short is a jump. */
    private static final float SHORTEST_SECONDS = 1e-5f;

    private static final int MOST_PARTS = 16;

    private final Skeleton skeleton;
    private final float restSize;
    private final Pose blended;
    private final Pose exact;
    private final FloatArrayList times = new FloatArrayList();
    private final FloatArrayList keys = new FloatArrayList();
    private double jointKeys;

    Resampler(Skeleton skeleton) {
        this.skeleton = skeleton;
        blended = new Pose(skeleton.size());
        exact = new Pose(skeleton.size());
        restSize = sizeOf(Pose.of(skeleton, skeleton.rest(), 0));
    }

    /** Counts an animation's keys before any is made, so that a file past the limit is refused at once. */
    void reserve(double[] keyTimes) {
        count(1);
        for (int i = 1; i < keyTimes.length; i++) {
            count(partsBetween(keyTimes[i - 1], keyTimes[i]));
        }
    }

    Clip clip(double[] keyTimes, JointBaker source) {
        times.clear();
        keys.clear();
        append(0, source.keyAt(0));
        for (int i = 1; i < keyTimes.length; i++) {
            divide(keyTimes[i - 1], keyTimes[i], (int) partsBetween(keyTimes[i - 1], keyTimes[i]), source);
        }
        return new Clip(skeleton.size(), times.toFloatArray(), keys.toFloatArray(), 0);
    }

    private static double partsBetween(double from, double to) {
        return Math.max(1, Math.ceil((to - from) * KEYS_A_SECOND - 0.01));
    }

    private void divide(double from, double to, int parts, JointBaker source) {
        for (int part = 1; part <= parts; part++) {
            float time = (float) (part == parts ? to : from + (to - from) * part / parts);
            if (time > times.topFloat()) {
                extendTo(time, source);
            }
        }
    }

    private void extendTo(float time, JointBaker source) {
        float from = times.topFloat();
        float[] key = source.keyAt(time);
        boolean divisible = time - from > Math.max(SHORTEST_SECONDS, MOST_PARTS * Math.ulp(time));
        double error = divisible ? errorUpTo(time, key, source) : 0;
        if (error > 1) {
            // The error falls with the square of the span.
            int parts = (int) Math.min(MOST_PARTS, Math.ceil(Math.sqrt(error)));
            count(parts - 1);
            divide(from, time, parts, source);
        } else {
            append(time, key);
        }
    }

    /** In tolerances. It is measured at both thirds, since an S-shaped curve meets its chord in the middle. */
    private double errorUpTo(float time, float[] key, JointBaker source) {
        float from = times.topFloat();
        FloatBuffer ends = FloatBuffer.allocate(2 * key.length)
                .put(keys.elements(), keys.size() - key.length, key.length)
                .put(key);
        Clip span = new Clip(skeleton.size(), new float[] {from, time}, ends.array(), 0);
        double worst = 0;
        for (int third = 1; third <= 2; third++) {
            float probe = from + (time - from) * third / 3;
            fill(blended, span, probe);
            fill(exact, new Clip(skeleton.size(), new float[1], source.keyAt(probe), 0), 0);
            worst = Math.max(worst, difference());
        }
        return worst;
    }

    private void fill(Pose pose, Clip clip, float time) {
        pose.blend(clip, time, 1, 0, skeleton.size());
        pose.compose(skeleton);
    }

    private double difference() {
        float size = Math.max(restSize, sizeOf(exact));
        double slack = PLACE_TOLERANCE * (size > 0 ? size : 1)
                + ROUNDING * exact.position(0).length();
        double worst = 0;
        Quaternionf turn = new Quaternionf();
        for (int joint = 0; joint < skeleton.size(); joint++) {
            exact.rotation(joint).conjugate(turn).mul(blended.rotation(joint));
            double radians = 2 * Math.sqrt(turn.x * turn.x + turn.y * turn.y + turn.z * turn.z);
            double distance = exact.position(joint).distance(blended.position(joint));
            worst = Math.max(worst, Math.max(distance / slack, radians / TURN_TOLERANCE_RADIANS));
        }
        return worst;
    }

    /** How far the farthest joint is from the first. */
    private float sizeOf(Pose pose) {
        return (float) IntStream.range(0, skeleton.size())
                .mapToDouble(joint -> pose.position(joint).distance(pose.position(0)))
                .max()
                .orElseThrow();
    }

    private void append(float time, float[] key) {
        times.add(time);
        keys.addElements(keys.size(), key);
    }

    private void count(double moreKeys) {
        jointKeys += moreKeys * skeleton.size();
        if (jointKeys > RigFile.MAX_JOINT_KEYS) {
            throw new IllegalArgumentException("the animations take more than " + RigFile.MAX_JOINT_KEYS
                    + " keys of joints, which is the limit; export fewer or shorter ones, or sample any splines");
        }
    }
}
