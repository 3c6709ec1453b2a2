package dev.tactus.systems.math;

import org.joml.Vector3f;

/** Lines against capsules, in doubles, since a far start would lose the capsule in floats. */
public final class Capsules {
    private Capsules() {}

    /** The share of {@code way} at which it enters, 0 if it starts inside, or infinity. */
    public static double firstHit(Vector3f start, Vector3f way, Vector3f from, Vector3f to, double radius) {
        double ends = Math.min(sphere(start, way, from, radius), sphere(start, way, to, radius));
        double squared = dot(from, to, from, to);
        if (squared == 0) {
            return ends;
        }
        // The side is a circle, once all that lies along the axis is taken away.
        double startAlong = dot(from, start, from, to) / squared;
        double wayAlong = along(way, from, to) / squared;
        double share = entry(
                lengthSquared(way) - wayAlong * wayAlong * squared,
                along(way, from, start) - wayAlong * startAlong * squared,
                dot(from, start, from, start) - startAlong * startAlong * squared - radius * radius);
        double place = startAlong + share * wayAlong;
        return place >= 0 && place <= 1 ? Math.min(ends, share) : ends;
    }

    private static double sphere(Vector3f start, Vector3f way, Vector3f middle, double radius) {
        return entry(
                lengthSquared(way), along(way, middle, start), dot(middle, start, middle, start) - radius * radius);
    }

    /** The first t from 0 to 1 at which a t² + 2 b t + c is not above 0. */
    private static double entry(double a, double b, double c) {
        if (c <= 0) {
            return 0;
        }
        double share = c / (Math.sqrt(b * b - a * c) - b);
        return share >= 0 && share <= 1 ? share : Double.POSITIVE_INFINITY;
    }

    private static double lengthSquared(Vector3f way) {
        return (double) way.x * way.x + (double) way.y * way.y + (double) way.z * way.z;
    }

    private static double along(Vector3f way, Vector3f from, Vector3f to) {
        return way.x * ((double) to.x - from.x) + way.y * ((double) to.y - from.y) + way.z * ((double) to.z - from.z);
    }

    /** Of the vector from a to b and that from c to d. */
    private static double dot(Vector3f a, Vector3f b, Vector3f c, Vector3f d) {
        return ((double) b.x - a.x) * ((double) d.x - c.x)
                + ((double) b.y - a.y) * ((double) d.y - c.y)
                + ((double) b.z - a.z) * ((double) d.z - c.z);
    }
}
