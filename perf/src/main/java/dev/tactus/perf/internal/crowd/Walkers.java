package dev.tactus.perf.internal.crowd;

import dev.tactus.components.navigation.Avoidance;

/**
 * Who takes part in a trial, and how it is run.
 *
 * @param mirrored whether the level is flipped from north to south
 */
record Walkers(Avoidance.Model model, double radius, double speed, int rate, long seed, boolean mirrored) {
    /** Adults at Weidmann's mean free speed. */
    public static Walkers people(Avoidance.Model model) {
        return new Walkers(model, 0.2, 1.34, 30, 1, false);
    }

    public Walkers sized(double metres) {
        return new Walkers(model, metres, speed, rate, seed, mirrored);
    }

    public Walkers going(double metresPerSecond) {
        return new Walkers(model, radius, metresPerSecond, rate, seed, mirrored);
    }

    public Walkers atRate(int hertz) {
        return new Walkers(model, radius, speed, hertz, seed, mirrored);
    }

    public Walkers seeded(long other) {
        return new Walkers(model, radius, speed, rate, other, mirrored);
    }

    public Walkers inMirror() {
        return new Walkers(model, radius, speed, rate, seed, true);
    }
}
