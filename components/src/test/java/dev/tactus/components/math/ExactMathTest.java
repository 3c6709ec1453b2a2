package dev.tactus.components.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ExactMathTest {
    @Test
    void agreesWithStrictMath() {
        new SplittableRandom(1).doubles(100_000, -100, 100).forEach(angle -> {
            double error = Math.max(
                    Math.abs(ExactMath.sin(angle) - StrictMath.sin(angle)),
                    Math.abs(ExactMath.cos(angle) - StrictMath.cos(angle)));
            assertThat(error).isLessThan(1e-15 + 2e-16 * Math.abs(angle));
        });
    }

    @Test
    void aSlerpWeightIsARatioOfSines() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 100_000; i++) {
            double share = random.nextDouble();
            double cosine = i == 0 ? 0 : random.nextDouble();
            double angle = StrictMath.acos(cosine);
            double ratio = StrictMath.sin(share * angle) / StrictMath.sin(angle);
            assertThat(Math.abs(ExactMath.slerpWeight(share, cosine) - ratio)).isLessThan(2e-15);
        }
        assertThat(ExactMath.slerpWeight(0.3, 1)).isEqualTo(0.3);
    }
}
