package dev.tactus.components.map;

/** Random values from 0 to 1 on a lattice, blended smoothly. Stored runs depend on every constant here. */
final class ValueNoise {
    private static final long STIR = 0xD6E8FEB86659FD93L;

    private ValueNoise() {}

    static double at(long seed, double x, double z) {
        long left = (long) Math.floor(x);
        long top = (long) Math.floor(z);
        double near = blend(value(seed, left, top), value(seed, left + 1, top), x - Math.floor(x));
        double far = blend(value(seed, left, top + 1), value(seed, left + 1, top + 1), x - Math.floor(x));
        return blend(near, far, z - Math.floor(z));
    }

    private static double blend(double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    }

    private static double value(long seed, long column, long row) {
        return (double) (stir(stir(stir(seed + 1) + column) + row) >>> 11) * 0x1p-53;
    }

    private static long stir(long value) {
        long mixed = (value ^ (value >>> 32)) * STIR;
        mixed = (mixed ^ (mixed >>> 32)) * STIR;
        return mixed ^ (mixed >>> 32);
    }
}
