package dev.tactus.ecs.resource;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The key of one object per world. Its kind says what the object means to a run.
 *
 * @param <T> the object's type
 */
public final class Resource<T> {
    /** What a resource means to snapshots, the hash and the systems. */
    public enum Kind {
        /** Immutable and shared between worlds. A snapshot opens in a world with another only if the host accepts that. */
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

    /** Null unless it is working state. */
    private final @Nullable List<Resource<?>> sources;

    private Resource(String name, Kind kind, Class<T> type) {
        this(name, kind, type, null);
    }

    private Resource(String name, Kind kind, Class<T> type, @Nullable List<Resource<?>> sources) {
        this.sources = sources;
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

    /**
     * Like {@link #state}, for a feature's private working state. It starts afresh where a snapshot's values no longer
     * fit it, or where one of the assets that it was worked out from has changed.
     */
    public static <T extends State> Resource<T> workingState(String name, Class<T> type, Resource<?>... sources) {
        return new Resource<>(name, Kind.STATE, type, List.of(sources));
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

    public boolean isWorkingState() {
        return sources != null;
    }

    /** The assets that working state was worked out from. */
    public List<Resource<?>> sources() {
        return sources == null ? List.of() : sources;
    }

    @Override
    public String toString() {
        return "resource \"" + name + "\"";
    }
}
