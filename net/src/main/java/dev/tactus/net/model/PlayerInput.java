package dev.tactus.net.model;

import dev.tactus.components.character.Steer;
import dev.tactus.components.rewind.SetViewTime;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FieldKind;
import java.util.List;

/**
 * An input that players may send. Its first entity field says whom it is for, and must be the sender's own entity.
 *
 * @param held whether it lasts until the next of its kind, as a stick's direction does. When its sender is gone, the server gives it again with its defaults
 */
public record PlayerInput(EventType<?> type, boolean held) implements NetType {
    public PlayerInput {
        if (List.of(Joined.TYPE, Left.TYPE, SetViewTime.TYPE).contains(type)) {
            throw new IllegalArgumentException(
                    "only the server gives \"" + type.name() + "\"; leave it out of the players' inputs");
        }
        if (type.fields().stream().noneMatch(field -> field.kind() == FieldKind.ENTITY)) {
            throw new IllegalArgumentException(
                    "input \"" + type.name() + "\" has no entity field, so it cannot be kept to a player's own entity");
        }
    }

    /** It is held if it is {@link Steer}. */
    public PlayerInput(EventType<?> type) {
        this(type, type.equals(Steer.TYPE));
    }
}
