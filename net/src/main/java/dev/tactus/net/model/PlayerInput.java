package dev.tactus.net.model;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FieldKind;

/** An input that players may send. Its first entity field says whom it is for, and must be the sender's own entity. */
public record PlayerInput(EventType<?> type) {
    public PlayerInput {
        if (type.fields().stream().noneMatch(field -> field.kind() == FieldKind.ENTITY)) {
            throw new IllegalArgumentException(
                    "input \"" + type.name() + "\" has no entity field, so it cannot be kept to a player's own entity");
        }
    }
}
