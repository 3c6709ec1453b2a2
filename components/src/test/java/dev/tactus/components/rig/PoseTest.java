package dev.tactus.components.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PoseTest {
    @Test
    void aSlerpWeightIsARatioOfSines() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 100_000; i++) {
            double share = random.nextDouble();
            double cosine = i == 0 ? 0 : random.nextDouble();
            double angle = StrictMath.acos(cosine);
            double ratio = StrictMath.sin(share * angle) / StrictMath.sin(angle);
            assertThat(Math.abs(Pose.slerpWeight(share, cosine) - ratio)).isLessThan(2e-15);
        }
        assertThat(Pose.slerpWeight(0.3, 1)).isEqualTo(0.3);
    }
}
