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
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Role;
import java.util.List;
import java.util.stream.IntStream;

/** Checks what clients send, and hands it to the world as inputs, which a recording keeps. */
final class InputValidator {
    final HeldInputs held;
    private final World world;
    private final WireSchema schema;
    private final List<InputKind> kinds;

    /** One of each kind, to read into. */
    private final List<ClientInput> arrivals;

    InputValidator(World world, WireSchema schema, List<PlayerInput> playerInputs) {
        this.world = world;
        this.schema = schema;
        List<EventType<?>> types = world.inputTypes();
        kinds = IntStream.range(0, types.size())
                .mapToObj(index -> InputKind.of(index, types.get(index), playerInputs))
                .toList();
        int width = types.stream().mapToInt(type -> type.fields().size()).max().orElse(0);
        arrivals = kinds.stream().map(kind -> new ClientInput(kind, width)).toList();
        held = new HeldInputs(world, kinds);
    }

    /** Applies the input in a message, now or when the peer's throttle lets it. */
    void take(BitReader in, Peer peer) {
        ClientInput input = read(in);
        if (peer.role == Role.PLAYER) {
            requireOwn(input, peer);
        }
        requireValid(input);
        input.number = ++peer.lastReceived;
        if (peer.throttle.admit(input)) {
            apply(input, peer);
        }
    }

    void applyWaiting(Peer peer) {
        for (ClientInput input = peer.throttle.next(); input != null; input = peer.throttle.next()) {
            apply(input, peer);
        }
    }

    private ClientInput read(BitReader in) {
        int index = in.below(kinds.size(), "the kind of an input");
        ClientInput input = arrivals.get(index);
        schema.readCells(in, schema.inputs.get(index), input.cells, 0);
        in.requireEnd();
        return input;
    }

    private static void requireOwn(ClientInput input, Peer peer) {
        if (!input.kind.open()) {
            throw new ProtocolException(
                    "only a game master may send \"" + input.kind.type().name() + "\"");
        }
        if (!peer.seatsSoFar.contains(input.target())) {
            throw new ProtocolException("a player controls only its own entity");
        }
    }

    private void requireValid(ClientInput input) {
        List<Field<?>> fields = input.kind.type().fields();
        for (int i = 0; i < fields.size(); i++) {
            if (!isValid(fields.get(i), input.cells[i])) {
                throw new ProtocolException("the value of " + fields.get(i) + " is not allowed");
            }
        }
    }

    /** A player's input for a seat that it has left has no effect. */
    private void apply(ClientInput input, Peer peer) {
        peer.lastInput = input.number;
        if (peer.role == Role.PLAYER && (peer.entity() == Entities.NONE || input.target() != peer.entity())) {
            return;
        }
        Commands.Values values = world.stage(input.kind.type());
        List<Field<?>> fields = input.kind.type().fields();
        for (int i = 0; i < fields.size(); i++) {
            set(values, fields.get(i), input.cells[i]);
        }
        held.note(input, peer);
    }

    private boolean isValid(Field<?> field, long cell) {
        return switch (field.kind()) {
            case FLOAT ->
                Float.isFinite(Quantizer.toFloat(cell, 0))
                        && Quantizer.toFloat(cell, 0) >= (float) field.min()
                        && Quantizer.toFloat(cell, 0) <= (float) field.max();
            case DOUBLE ->
                Double.isFinite(Quantizer.toDouble(cell, 0)) && isInRange(field, Quantizer.toDouble(cell, 0));
            case SYMBOL -> schema.names.knows((int) cell);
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
            values.set(floats, Quantizer.toFloat(cell, 0));
        } else if (field instanceof IntField ints) {
            values.set(ints, (int) cell);
        } else if (field instanceof LongField longs) {
            values.set(longs, cell);
        } else if (field instanceof DoubleField doubles) {
            values.set(doubles, Quantizer.toDouble(cell, 0));
        } else {
            values.set((BooleanField) field, cell != 0);
        }
    }
}
