package dev.tactus.ecs.data;

import dev.tactus.ecs.internal.hash.Mix;

/** A named source of random numbers. Give each purpose its own, so that drawing for one never shifts another. */
public final class RandomStream {
    private final String name;
    private final long key;

    private RandomStream(String name) {
        this.name = name;
        this.key = Mix.name(name);
    }

    /** Streams of different names are independent. */
    public static RandomStream named(String name) {
        return new RandomStream(name);
    }

    /** What the name contributes to each draw. */
    public long key() {
        return key;
    }

    @Override
    public String toString() {
        return name;
    }
}
