package dev.tactus.systems.math;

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
    void expAndLogAgreeWithTheJdk() {
        SplittableRandom random = new SplittableRandom(3);
        for (int i = 0; i < 20_000; i++) {
            double x = random.nextDouble(-700, 700) * (i % 2 == 0 ? 1 : 1e-3);
            double y = StrictMath.exp(x);
            assertThat(ExactMath.exp(x) / y).isBetween(1 - 1e-15, 1 + 1e-15);
            assertThat(ExactMath.log(y) / StrictMath.log(y)).isBetween(1 - 1e-15, 1 + 1e-15);
        }
        for (double x : new double[] {
            0,
            -1,
            1,
            1e4,
            -1e4,
            Double.MIN_VALUE,
            Double.MAX_VALUE,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY
        }) {
            assertThat(Float.valueOf((float) ExactMath.exp(x))).isEqualTo(Float.valueOf((float) StrictMath.exp(x)));
            assertThat(Float.valueOf((float) ExactMath.log(x))).isEqualTo(Float.valueOf((float) StrictMath.log(x)));
        }
    }
}
