package dev.tactus.ecs.tick;

import java.util.function.Supplier;

/**
 * The key of working memory that a system gets once for each thread, such as a buffer for neighbours. Any rows may come
 * to any thread, so no result may depend on what an earlier call left in it.
 *
 * @param <T> the memory's type
 */
public final class Scratch<T> {
    private final Supplier<T> factory;

    private Scratch(Supplier<T> factory) {
        this.factory = factory;
    }

    /** The factory runs when the world is built. */
    public static <T> Scratch<T> of(Supplier<T> factory) {
        return new Scratch<>(factory);
    }

    public T create() {
        return factory.get();
    }
}
