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
}
