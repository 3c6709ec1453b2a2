package dev.tactus.systems.rules.runtime;

import dev.tactus.ecs.annotation.Range;

/** The ground from the origin on, in cells of a metre. */
public record Space(
        @Range(min = 0, max = 4096) int width,
        @Range(min = 0, max = 4096) int depth,
        boolean torus) {
    public int cells() {
        return width * depth;
    }

    /** The short way for an offset in x. */
    double across(double offset) {
        return torus ? shortest(offset, width) : offset;
    }

    double down(double offset) {
        return torus ? shortest(offset, depth) : offset;
    }

    private static double shortest(double offset, double length) {
        return offset > length / 2 ? offset - length : offset < -length / 2 ? offset + length : offset;
    }
}
