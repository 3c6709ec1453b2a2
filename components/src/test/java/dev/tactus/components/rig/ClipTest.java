package dev.tactus.components.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ClipTest {
    private final SplittableRandom random = new SplittableRandom(1);
    private final Skeleton joint = new Skeleton(List.of("a"), new int[] {-1}, new float[] {0, 0, 0, 0, 0, 0, 1});

    private Quaterniond turn(double radians, Vector3d axis) {
        return new Quaterniond().rotationAxis(radians, axis.x, axis.y, axis.z);
    }

    private Vector3d anyAxis() {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    @Test
    void betweenTwoKeysAJointTurnsTheShorterWayAtASteadyRate() {
        for (int trial = 0; trial < 5000; trial++) {
            Quaterniond start = turn(random.nextDouble(6), anyAxis());
            Vector3d axis = anyAxis();
            double angle = 3.14 * Math.pow(random.nextDouble(), 2);
            double wholeTurns = 2 * Math.PI * random.nextInt(2);
            FloatBuffer keys = FloatBuffer.allocate(2 * Clip.STRIDE);
            Clip.put(new Vector3f(), new Quaternionf(start), keys);
            Clip.put(
                    new Vector3f(),
                    new Quaternionf(turn(angle - wholeTurns, axis).mul(start)),
                    keys);
            float share = random.nextFloat();

            Pose pose = Pose.of(joint, new Clip(1, new float[] {0, 1}, keys.array(), 0), share);

            Quaterniond off = turn(angle * share, axis).mul(start).conjugate().mul(new Quaterniond(pose.rotation(0)));
            assertThat(2 * Vector3d.length(off.x, off.y, off.z)).isLessThan(2e-5);
        }
    }
}
