package dev.tactus.net.server;

import dev.tactus.ecs.World;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Cells;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Schema;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Role;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks what clients send, and hands it to the world as inputs, which a recording keeps. */
final class InputGate {
    private final World world;
    private final Schema schema;
    private final List<EventType<?>> types;
    private final Set<EventType<?>> open;
    private final long[] cells;

    InputGate(World world, Schema schema, List<PlayerInput> playerInputs) {
        this.world = world;
        this.schema = schema;
        types = world.inputTypes();
        open = playerInputs.stream().map(PlayerInput::type).collect(Collectors.toSet());
        cells = new long
                [types.stream().mapToInt(type -> type.fields().size()).max().orElse(0)];
    }

    void pass(BitReader in, Role role, long own) {
        int index = in.below(types.size(), "the kind of an input");
        EventType<?> type = types.get(index);
        schema.readCells(in, schema.inputs.get(index), cells, 0);
        in.requireEnd();
        if (role == Role.PLAYER) {
            requireOwn(type, own);
        }
        for (int i = 0; i < type.fields().size(); i++) {
            if (!isValid(type.fields().get(i), cells[i])) {
                throw new ProtocolException("the value of " + type.fields().get(i) + " is not allowed");
            }
        }
        Commands.Values values = world.stage(type);
        for (int i = 0; i < type.fields().size(); i++) {
            set(values, type.fields().get(i), cells[i]);
        }
    }

    private void requireOwn(EventType<?> type, long own) {
        if (!open.contains(type)) {
            throw new ProtocolException("only a game master may send \"" + type.name() + "\"");
        }
        int field = 0;
        while (type.fields().get(field).kind() != FieldKind.ENTITY) {
            field++;
        }
        if (cells[field] != own) {
            throw new ProtocolException("a player controls only its own entity");
        }
    }

    private boolean isValid(Field<?> field, long cell) {
        return switch (field.kind()) {
            case FLOAT ->
                Float.isFinite(Cells.toFloat(cell, 0))
                        && Cells.toFloat(cell, 0) >= (float) field.min()
                        && Cells.toFloat(cell, 0) <= (float) field.max();
            case DOUBLE -> Double.isFinite(Cells.toDouble(cell, 0)) && isInRange(field, Cells.toDouble(cell, 0));
            case SYMBOL -> schema.knows((int) cell);
            case ENTITY -> cell >= 0 && Entities.index(cell) >= 0;
            default -> cell == narrowed(field.kind(), cell) && isInRange(field, (double) cell);
        };
    }

    private static long narrowed(FieldKind kind, long cell) {
        return switch (kind) {
            case BYTE -> (byte) cell;
            case SHORT -> (short) cell;
            case CHAR -> (char) cell;
            case INT -> (int) cell;
            default -> cell;
        };
    }

    private static boolean isInRange(Field<?> field, double value) {
        return value >= field.min() && value <= field.max();
    }

    private static void set(Commands.Values values, Field<?> field, long cell) {
        if (field instanceof FloatField floats) {
            values.set(floats, Cells.toFloat(cell, 0));
        } else if (field instanceof IntField ints) {
            values.set(ints, (int) cell);
        } else if (field instanceof LongField longs) {
            values.set(longs, cell);
        } else if (field instanceof DoubleField doubles) {
            values.set(doubles, Cells.toDouble(cell, 0));
        } else {
            values.set((BooleanField) field, cell != 0);
        }
    }
}
