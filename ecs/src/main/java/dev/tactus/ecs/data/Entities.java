package dev.tactus.ecs.data;

/**
 * An entity is a {@code long}: a slot number in the low half, and in the high half a generation that tells a stale
 * handle from the slot's next tenant.
 */
public final class Entities {
    /** No entity. It is the default of an entity field, and is never alive. */
    public static final long NONE = 0;

    /** The most entities that a world can hold. */
    public static final int MAX_COUNT = (1 << 24) - 1;

    private Entities() {}

    /** The slot, from 1. No two living entities share one, so it can index a host's own arrays. */
    public static int index(long entity) {
        return (int) entity;
    }

    /** How many entities held this slot before. */
    public static int generation(long entity) {
        return (int) (entity >>> 32);
    }

    /** A readable form: {@code #7}, or {@code #7v2} for a slot that is reused. */
    public static String describe(long entity) {
        if (entity == NONE) return "none";
        if (entity < 0) return "provisional #" + -entity;
        return "#" + index(entity) + (generation(entity) == 0 ? "" : "v" + generation(entity));
    }
}
