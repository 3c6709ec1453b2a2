package dev.tactus.net.server;

import dev.tactus.components.character.Steer;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.LongField;
import dev.tactus.net.model.PlayerInput;
import java.util.List;

/**
 * How a server treats one of the world's input types.
 *
 * @param index its place in the schema
 * @param open whether players may send it
 */
record InputKind(int index, EventType<?> type, boolean open, boolean held) {
    static InputKind of(int index, EventType<?> type, List<PlayerInput> playerInputs) {
        List<PlayerInput> declared =
                playerInputs.stream().filter(input -> input.type().equals(type)).toList();
        // A game master may steer although players may not.
        boolean held =
                declared.isEmpty() ? type.equals(Steer.TYPE) : declared.stream().anyMatch(PlayerInput::held);
        return new InputKind(index, type, !declared.isEmpty(), held);
    }

    /** The field that says whom it is for. Each kind has one that is open or held. */
    LongField target() {
        int field = 0;
        while (type.fields().get(field).kind() != FieldKind.ENTITY) {
            field++;
        }
        return (LongField) type.fields().get(field);
    }

    /** Whether an input of this kind makes the one before it needless: it is held, and differs only in its axes, so no press of a button is lost. */
    boolean supersedes(long[] later, long[] earlier) {
        for (int i = 0; held && i < type.fields().size(); i++) {
            Field<?> field = type.fields().get(i);
            if (field.kind() != FieldKind.FLOAT && field.kind() != FieldKind.DOUBLE && later[i] != earlier[i]) {
                return false;
            }
        }
        return held;
    }
}
