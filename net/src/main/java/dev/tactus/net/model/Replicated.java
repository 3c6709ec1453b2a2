package dev.tactus.net.model;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;

/**
 * A component or a list that clients get along with the position.
 *
 * @param precision the step to which its floats are rounded. 0 sends them exactly
 * @param to who gets it, of those that see its entity
 */
public record Replicated(ComponentType<?> type, float precision, Recipients to) implements NetType {
    public Replicated {
        if (type.equals(Position.TYPE)) {
            throw new IllegalArgumentException(
                    "positions are always replicated; set their precision in the plugin's settings");
        }
        if (!(precision >= 0 && precision < Float.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("a precision is 0 or more, not " + precision);
        }
    }

    /** For all that see its entity. */
    public Replicated(ComponentType<?> type, float precision) {
        this(type, precision, Recipients.ALL);
    }
}
