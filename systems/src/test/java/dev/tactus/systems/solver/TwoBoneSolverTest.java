package dev.tactus.systems.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwoBoneSolverTest {
    private final SplittableRandom random = new SplittableRandom(6);
    private final TwoBoneSolver solver = new TwoBoneSolver();

    private Vector3f direction() {
        return new Vector3f((float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                .normalize();
    }

    private void randomLimb(float upper, float lower) {
        solver.root.set(direction()).mul(upper + lower);
        solver.middle.set(direction()).mul(upper).add(solver.root);
        solver.end.set(direction()).mul(lower).add(solver.middle);
        solver.pole.set(direction()).mul(random.nextInt(2));
    }

    private void straightLimb(float x, float y, float z) {
        solver.middle.set(x, y, z);
        solver.end.set(x, y, z).mul(2);
    }

    /** By the turns alone, which is all that a skeleton takes from the solver. */
    private Vector3f turnedMiddle() {
        return new Vector3f(solver.middle)
                .sub(solver.root)
                .rotate(solver.upperTurn)
                .add(solver.root);
    }

    private Vector3f turnedEnd() {
        return new Vector3f(solver.end)
                .sub(solver.middle)
                .rotate(solver.lowerTurn)
                .add(turnedMiddle());
    }

    @ParameterizedTest
    @ValueSource(floats = {1e-4f, 1, 1e4f})
    void hitsEachReachableTarget(float length) {
        for (int i = 0; i < 20_000; i++) {
            float share = random.nextFloat(0.2f, 0.8f);
            randomLimb(share * length, (1 - share) * length);
            solver.target
                    .set(direction())
                    .mul(length * random.nextFloat(Math.abs(2 * share - 1), 1))
                    .add(solver.root);
            assertThat(solver.solve()).isTrue();
            assertThat(turnedEnd().distance(solver.target) / length).isLessThan(1e-5f);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1e-7f, 1e-4f, 1, 2})
    void keepsItsBonesAtAnyReach(float reach) {
        for (int i = 0; i < 5000; i++) {
            randomLimb(0.5f, 0.5f);
            Vector3f aim = direction();
            if (i % 4 == 0) {
                solver.end.set(solver.middle).mul(2).sub(solver.root);
            }
            if (i % 3 == 0) {
                solver.pole.set(aim);
            }
            if (i % 5 == 0) {
                solver.end.sub(solver.root, aim).normalize().negate();
            }
            solver.target.set(aim).mul(reach).add(solver.root);
            assertThat(solver.solve()).isEqualTo(reach <= 1);
            assertThat(solver.upperTurn.lengthSquared()).isCloseTo(1, within(1e-5f));
            assertThat(solver.lowerTurn.lengthSquared()).isCloseTo(1, within(1e-5f));
            assertThat(solver.solvedMiddle.distance(solver.root)).isCloseTo(0.5f, within(1e-5f));
            assertThat(solver.solvedMiddle.distance(solver.solvedEnd)).isCloseTo(0.5f, within(1e-5f));
            assertThat(turnedEnd().distance(aim.mul(Math.min(1, reach)).add(solver.root)))
                    .isLessThan(1e-5f);
        }
    }

    @Test
    void aStraightLimbFollowsItsPoleAllTheWayRound() {
        straightLimb(0, -1, 0);
        solver.target.set(0, -1.2f, 0);
        Quaternionf last = null;
        for (int degrees = 0; degrees <= 720; degrees++) {
            double angle = Math.toRadians(degrees);
            solver.pole.set(Math.cos(angle), 0.3, Math.sin(angle));
            solver.solve();
            // Each bone is the long side of a 3-4-5 triangle.
            assertThat(turnedMiddle().distance(0.8f * solver.pole.x, -0.6f, 0.8f * solver.pole.z))
                    .isLessThan(1e-4f);
            if (last != null) {
                assertThat(Math.abs(last.dot(solver.upperTurn)))
                        .as("no sudden twist")
                        .isGreaterThan(0.9999f);
            }
            last = new Quaternionf(solver.upperTurn);
        }
    }

    @Test
    void aSwingLimitHoldsOnABoneThatRestsAtHalfATurn() {
        straightLimb(-1, 0, 0);
        solver.restDirection.set(-1, 0, 0);
        solver.limit(TwoBoneSolver.Limits.ofDegrees(0, 180, 45));
        for (int degrees = 1; degrees < 360; degrees++) {
            solver.target
                    .set(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)), 0)
                    .mul(3);
            solver.solve();
            Vector3f bone = turnedMiddle();
            assertThat((Math.toDegrees(Math.atan2(bone.y, bone.x)) + 360) % 360)
                    .isCloseTo(Math.max(135, Math.min(225, degrees)), within(0.01));
        }
    }

    @Test
    void theBendStaysWithinItsLimits() {
        solver.limit(TwoBoneSolver.Limits.ofDegrees(20, 100, 180));
        for (int i = 0; i < 2000; i++) {
            randomLimb(0.6f, 0.4f);
            solver.target.set(direction()).mul(random.nextFloat(1.5f)).add(solver.root);
            solver.solve();
            assertThat(Math.toDegrees(
                            turnedMiddle().sub(solver.root).angle(turnedEnd().sub(turnedMiddle()))))
                    .isBetween(19.99, 100.01);
        }
    }

    @Test
    void aSoftLimbEasesIntoItsStretch() {
        solver.middle.set(0, -0.6f, 0.8f);
        solver.end.set(0, -1.2f, 0);
        solver.soften(0.1f);
        float last = 0;
        for (float wanted = 1.5f; wanted < 3; wanted += 0.01f) {
            solver.target.set(0, -wanted, 0);
            solver.solve();
            float reach = turnedEnd().length();
            assertThat(reach).isGreaterThan(last).isLessThan(2);
            if (wanted < 1.8f) {
                assertThat(reach).isCloseTo(wanted, within(1e-5f));
            } else {
                assertThat(reach - last).isLessThan(0.0101f);
            }
            last = reach;
        }
    }

    @Test
    void aBoneWithoutLengthOrATargetThatIsNoNumberTurnsNothing() {
        solver.end.set(0, 1, 0);
        solver.target.set(1, 0, 0);
        assertThat(solver.solve()).isFalse();
        assertThat(solver.upperTurn).isEqualTo(new Quaternionf());
        straightLimb(0, 1, 0);
        solver.target.x = Float.NaN;
        assertThat(solver.solve()).isFalse();
        assertThat(solver.lowerTurn).isEqualTo(new Quaternionf());
    }
}
