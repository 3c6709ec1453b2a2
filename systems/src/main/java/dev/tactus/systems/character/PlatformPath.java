package dev.tactus.systems.character;

import dev.tactus.components.character.Platform;
import dev.tactus.components.character.Stop;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;
import org.joml.Vector3f;

/** Says where one platform is at a time. A pause counts as the stretch that it could have gone meanwhile. */
@SuppressWarnings("NullAway.Init") // It reads a platform before any other use.
final class PlatformPath {
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private Lists stops;
    private int first;
    private int count;
    private int legs;
    private float speed;
    private float phase;
    private double pause;
    private double round;

    PlatformPath of(Rows rows, int row) {
        stops = rows.read(Stop.LIST);
        first = stops.start(row);
        count = stops.size(row);
        legs = rows.read(Platform.LOOP)[row] ? count + 1 : 2 * count;
        speed = rows.read(Platform.SPEED)[row];
        phase = rows.read(Platform.PHASE)[row];
        pause = (double) speed * rows.read(Platform.PAUSE)[row];
        round = 0;
        for (int leg = 0; leg < legs; leg++) {
            round += pause + length(leg);
        }
        return this;
    }

    /** It is 0 for one that stands. */
    float roundSeconds() {
        return speed > 0 ? (float) (round / speed) : 0;
    }

    float phaseIn(float seconds) {
        double later = phase + (round > 0 ? speed * seconds / round : 0);
        return Double.isFinite(later) ? (float) (later - Math.floor(later)) : 0;
    }

    /** From the start of the path. */
    Vector3f offsetIn(float seconds, Vector3f into) {
        double left = phaseIn(seconds) * round;
        for (int leg = 0; leg < legs; leg++) {
            float length = length(leg);
            if (left < pause + length) {
                return into.set(from).lerp(to, left > pause ? (float) ((left - pause) / length) : 0);
            }
            left -= pause + length;
        }
        return into.zero();
    }

    private float length(int leg) {
        return point(leg, from).distance(point(leg + 1, to));
    }

    private Vector3f point(int number, Vector3f into) {
        int stop = number <= count ? number : legs - number;
        return stop == 0
                ? into.zero()
                : into.set(
                        stops.read(Stop.X)[first + stop - 1],
                        stops.read(Stop.Y)[first + stop - 1],
                        stops.read(Stop.Z)[first + stop - 1]);
    }
}
