package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.rig.Animation;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.Pose;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Rigs;
import dev.tactus.ecs.World;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.systems.ik.IkPlugin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random animations of a chain of nodes, against the specification's formulas worked out directly. */
class GltfBlendingTest {
    private static final int NODES = 6;
    private static final List<String> MODES = List.of("LINEAR", "STEP", "CUBICSPLINE");

    @TempDir
    Path folder;

    private final GltfSample sample = new GltfSample();

    /** For each node, its translation, rotation and scale. */
    private final List<Curve> curves = new ArrayList<>();

    private SplittableRandom random;

    private record Curve(String mode, double[] times, double[][] values) {
        double[] at(double now) {
            int key = (int) Math.max(
                    0, DoubleStream.of(times).filter(time -> time <= now).count() - 1);
            boolean cubic = mode.equals("CUBICSPLINE");
            if (mode.equals("STEP") || key == times.length - 1 || now < times[0]) {
                return values[cubic ? 3 * key + 1 : key];
            }
            double span = times[key + 1] - times[key];
            double t = (now - times[key]) / span;
            if (cubic) {
                double t2 = t * t;
                double t3 = t2 * t;
                return sum(
                        3 * key + 1, 2 * t3 - 3 * t2 + 1, span * (t3 - 2 * t2 + t), span * (t3 - t2), 3 * t2 - 2 * t3);
            }
            return values[key].length == 3 ? sum(key, 1 - t, t) : slerp(key, t);
        }

        private double[] slerp(int key, double t) {
            double dot = IntStream.range(0, 4)
                    .mapToDouble(i -> values[key][i] * values[key + 1][i])
                    .sum();
            double angle = Math.acos(Math.abs(dot));
            return sum(
                    key,
                    Math.sin(angle * (1 - t)) / Math.sin(angle),
                    Math.signum(dot) * Math.sin(angle * t) / Math.sin(angle));
        }

        private double[] sum(int first, double... weights) {
            double[] sum = new double[values[first].length];
            for (int i = 0; i < weights.length; i++) {
                for (int axis = 0; axis < sum.length; axis++) sum[axis] += weights[i] * values[first + i][axis];
            }
            return sum;
        }
    }

    /** A plain rig has only joints, and keeps its scale. */
    private Rig rig(long seed, String mode, boolean plain) throws IOException {
        random = new SplittableRandom(seed);
        for (int node = 0; node < NODES; node++) {
            sample.nodes.add(node + 1 < NODES ? Json.object("children", List.of(node + 1)) : Json.object());
            if (plain || node % 3 > 0) sample.joints.add(node);
            animate(
                    node,
                    "translation",
                    mode,
                    () -> random.doubles(3, -0.3, 0.3).toArray());
            animate(node, "rotation", mode, this::anyRotation);
            animate(
                    node,
                    "scale",
                    plain ? "STEP" : mode,
                    () -> plain
                            ? new double[] {1, 1, 1}
                            : random.doubles(3, 0.8, 1.2).toArray());
        }
        return RigFiles.read(sample.writeIn(folder));
    }

    private double[] anyRotation() {
        Quaterniond turn = new Quaterniond(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
        return new double[] {turn.x, turn.y, turn.z, turn.w};
    }

    /** Keys are a frame or more apart, so some turns are very fast. */
    private void animate(int node, String path, String asked, Supplier<double[]> value) {
        String mode = asked.equals("mixed") ? MODES.get(random.nextInt(3)) : asked;
        double[] times = random.ints(0, 30)
                .distinct()
                .limit(4)
                .sorted()
                .mapToDouble(frame -> frame / 30f)
                .toArray();
        double[][] values = Stream.generate(value)
                .limit(mode.equals("CUBICSPLINE") ? 12 : 4)
                .toArray(double[][]::new);
        double[] flat = Stream.of(values).flatMapToDouble(Arrays::stream).toArray();
        sample.channel(node, path, mode, times, sample.accessor(GltfSample.FLOAT, values[0].length, flat));
        curves.add(new Curve(mode, times, values));
    }

    private void assertPose(double time, IntFunction<Vector3f> placeOfJoint) {
        Matrix4d inWorld = new Matrix4d();
        for (int node = 0; node < NODES; node++) {
            double[] turn = curves.get(3 * node + 1).at(time);
            inWorld.translate(new Vector3d(curves.get(3 * node).at(time)))
                    .rotate(new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize())
                    .scale(new Vector3d(curves.get(3 * node + 2).at(time)));
            if (!sample.joints.contains(node)) continue;
            Vector3d found = new Vector3d(placeOfJoint.apply(sample.joints.indexOf(node)));
            assertThat(found.distance(inWorld.getTranslation(new Vector3d())))
                    .as("node %d at %s s", node, time)
                    .isLessThan(5e-5);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, LINEAR, true",
        "2, LINEAR, false",
        "3, STEP, false",
        "4, CUBICSPLINE, true",
        "5, CUBICSPLINE, false",
        "6, mixed, false"
    })
    void aClipAndATickBothFollowTheFormat(long seed, String mode, boolean plain) throws IOException {
        Rig rig = rig(seed, mode, plain);
        for (int probe = 0; probe < 300; probe++) {
            float time = probe < 31 ? probe / 30f : random.nextFloat(1.1f);
            assertPose(time, Pose.of(rig.skeleton(), rig.clips().get("act"), time)::position);
        }
        try (World world = World.builder()
                .plugin(new IkPlugin())
                .resource(Rigs.RESOURCE, new Rigs(Map.of("biped", rig), Map.of()))
                .build()) {
            long figure = world.spawn(Rigged.TYPE.defaults());
            world.set(figure, Rigged.PLAYBACK_RATE, 0.37f);
            for (int tick = 0; tick < 100; tick++) {
                world.step();
                List<Joint> joints = world.get(figure, Joint.LIST);
                assertPose(
                        world.get(figure, Animation.TIME),
                        joint -> new Vector3f(joints.get(joint).position()));
            }
        }
    }
}
