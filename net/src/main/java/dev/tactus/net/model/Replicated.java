package dev.tactus.net.model;

import dev.tactus.ecs.data.Component;

/**
 * A component that clients get along with the position.
 *
 * @param precision the step to which its floats are rounded. 0 sends them exactly
 */
public record Replicated(Component<?> type, float precision) {
    public Replicated {
        if (!(precision >= 0 && precision < Float.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("a precision is 0 or more, not " + precision);
        }
    }
}
