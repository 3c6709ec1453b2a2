package dev.tactus.net.model;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FieldKind;
import java.util.stream.Stream;

/**
 * An event that clients are sent. It belongs to the entity of its first entity field, and happens at its own {@code x} and {@code z} if it has
 * those, or else where that entity is.
 *
 * @param reliable whether each arrives, once and in order. Otherwise one can be lost, and none holds another up
 * @param range for {@link Recipients#NEAR}, in metres on the ground plan
 */
public record Broadcast(EventType<?> type, Recipients to, boolean reliable, float range) implements NetType {
    public static final float USUAL_RANGE = 45;

    public Broadcast {
        boolean hasEntity = type.fields().stream().anyMatch(field -> field.kind() == FieldKind.ENTITY);
        if (!hasEntity && to != Recipients.ALL && !(to == Recipients.NEAR && isPlaced(type))) {
            throw new IllegalArgumentException(
                    "event \"" + type.name() + "\" cannot tell who gets it; give it an entity field"
                            + (to == Recipients.NEAR ? ", or an x and a z" : ""));
        }
        if (!(range >= 0)) throw new IllegalArgumentException("a range is 0 or more, not " + range);
    }

    /** A reliable one, with a range of 45 m. */
    public Broadcast(EventType<?> type, Recipients to) {
        this(type, to, true, USUAL_RANGE);
    }

    /** Whether an event has an x and a z of its own. */
    public static boolean isPlaced(EventType<?> type) {
        return Stream.of("x", "z")
                .allMatch(axis -> type.findField(axis)
                        .filter(field -> field.kind() == FieldKind.FLOAT || field.kind() == FieldKind.DOUBLE)
                        .isPresent());
    }
}
