package dev.tactus.scenarios.internal.rigs;

import de.javagl.jgltf.impl.v2.AnimationSampler;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The place, rotation or scale of one node over time. */
final class GltfTrack {
    static final List<String> PATHS = List.of("translation", "rotation", "scale");

    private final float[] times;
    private final float[] values;
    private final int width;
    private final boolean steps;

    /** A spline has a tangent before and after each value. */
    private final boolean spline;

    GltfTrack(AnimationSampler sampler, String path, GltfData data) {
        width = path.equals("rotation") ? 4 : 3;
        steps = "STEP".equals(sampler.getInterpolation());
        spline = "CUBICSPLINE".equals(sampler.getInterpolation());
        times = data.floats(sampler.getInput(), 1);
        values = data.floats(sampler.getOutput(), width);
        if (values.length != times.length * width * (spline ? 3 : 1)) {
            throw new IllegalArgumentException("an animation has " + times.length + " times and "
                    + values.length / width + " values for a " + path);
        }
        for (int i = 0; i < times.length; i++) {
            if (!Float.isFinite(times[i]) || (i > 0 && times[i] < times[i - 1])) {
                throw new IllegalArgumentException("an animation's times do not rise, at key " + i);
            }
        }
    }

    /** A step needs a key just before it too. */
    DoubleStream times() {
        return IntStream.range(0, times.length)
                .boxed()
                .flatMapToDouble(
                        i -> steps ? DoubleStream.of(Math.nextDown(times[i]), times[i]) : DoubleStream.of(times[i]));
    }

    float[] at(float time) {
        int found = Arrays.binarySearch(times, time);
        int key = found >= 0 ? found : Math.max(0, -found - 2);
        float[] from = value(key, 0);
        if (steps || key == times.length - 1 || time <= times[key]) {
            return from;
        }
        double span = (double) times[key + 1] - times[key];
        double share = (time - times[key]) / span;
        float[] to = value(key + 1, 0);
        if (!spline && width == 4) {
            return slerp(from, to, share);
        }
        double eased = spline ? share * share * (3 - 2 * share) : share;
        for (int i = 0; i < width; i++) {
            double tangents = spline
                    ? span * share * (1 - share) * ((1 - share) * value(key, 1)[i] - share * value(key + 1, -1)[i])
                    : 0;
            from[i] = (float) (from[i] + (to[i] - from[i]) * eased + tangents);
        }
        return from;
    }

    private float[] value(int key, int tangent) {
        int start = (spline ? 3 * key + 1 + tangent : key) * width;
        return Arrays.copyOfRange(values, start, start + width);
    }

    /** JOML's own uses {@code Math.sin}, which differs between JVMs. The result is not of unit length. */
    private static float[] slerp(float[] from, float[] to, double share) {
        double cosine =
                IntStream.range(0, 4).mapToDouble(i -> (double) from[i] * to[i]).sum();
        double angle = Math.max(1e-6, StrictMath.acos(Math.min(1, Math.abs(cosine))));
        double kept = StrictMath.sin((1 - share) * angle) / angle;
        double taken = Math.copySign(StrictMath.sin(share * angle) / angle, cosine);
        for (int i = 0; i < 4; i++) {
            from[i] = (float) (from[i] * kept + to[i] * taken);
        }
        return from;
    }
}
