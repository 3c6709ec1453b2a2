package dev.tactus.ecs.resource;

/**
 * The key of one object per world. Its kind says what the object means to a run.
 *
 * @param <T> the object's type
 */
public final class Resource<T> {
    /** What a resource means to snapshots, the hash and the systems. */
    public enum Kind {
        /** Immutable and shared between worlds. A snapshot opens only in a world with equal assets. */
        ASSET,
        /** Can be rebuilt without changing any result. A restore resets it. */
        CACHE,
        /** Joins snapshots and the hash. */
        STATE,
        /** Watches the simulation. Only the replicate phase and the host can use it, and a restore resets it. */
        OBSERVER
    }

    private final String name;
    private final Kind kind;
    private final Class<T> type;

    private Resource(String name, Kind kind, Class<T> type) {
        this.name = name;
        this.kind = kind;
        this.type = type;
    }

    /** A key for something immutable that worlds share. A snapshot holds only its digest. */
    public static <T extends Asset> Resource<T> asset(String name, Class<T> type) {
        return new Resource<>(name, Kind.ASSET, type);
    }

    /** A key for something that can be rebuilt without changing any result. */
    public static <T extends Resettable> Resource<T> cache(String name, Class<T> type) {
        return new Resource<>(name, Kind.CACHE, type);
    }

    /** A key for something that joins snapshots and the hash. */
    public static <T extends State> Resource<T> state(String name, Class<T> type) {
        return new Resource<>(name, Kind.STATE, type);
    }

    /** A key for something that watches: it is never hashed, and the simulation cannot read it. */
    public static <T extends Resettable> Resource<T> observer(String name, Class<T> type) {
        return new Resource<>(name, Kind.OBSERVER, type);
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public Class<T> type() {
        return type;
    }

    @Override
    public String toString() {
        return "resource \"" + name + "\"";
    }
}
