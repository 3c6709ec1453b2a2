package dev.tactus.systems.ik;

import dev.tactus.systems.math.ExactMath;

/** The sine and cosine of an angle that is mostly the same from one entity to the next. It is a part of a thread's scratch. */
final class Angle {
    double sine;
    double cosine = 1;
    private double radians;

    Angle of(double given) {
        if (Double.doubleToRawLongBits(given) == Double.doubleToRawLongBits(radians)) return this;
        radians = given;
        sine = ExactMath.sin(given);
        cosine = ExactMath.cos(given);
        return this;
    }
}
