package dev.tactus.ecs.data;

/**
 * The key under which plugins hand things to another plugin while a world is being put together, such as more kinds of
 * modifier.
 *
 * @param <T> what they hand over
 */
public final class Extension<T> {
    private final Class<T> type;

    private Extension(Class<T> type) {
        this.type = type;
    }

    public static <T> Extension<T> of(Class<T> type) {
        return new Extension<>(type);
    }

    public Class<T> type() {
        return type;
    }
}
