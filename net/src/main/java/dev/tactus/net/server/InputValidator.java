package dev.tactus.net.server;

import dev.tactus.components.rewind.SetViewTime;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.InputFrame;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Role;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Checks what clients send, and hands it to the world as inputs, which a recording keeps. */
final class InputValidator {
    /** The most that the buffers at the two ends add to a round trip. */
    private static final int BUFFERED_TICKS = 9;

    final HeldInputs held;
    private final boolean rewinds;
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
        rewinds = types.contains(SetViewTime.TYPE);
    }

    /** Applies the input in a message, now or when the peer's throttle lets it. */
    void take(BitReader in, Peer peer) {
        ClientInput input = read(in);
        input.number = ++peer.lastReceived;
        offer(input, peer);
    }

    /** Applies a peer's inputs for the frame that runs next, and any that are late. */
    void takeTicks(Peer peer, long next) {
        if (peer.session == null || peer.buffer == null) return;
        peer.session.lead = peer.buffer.lead(next);
        for (InputFrame frame = peer.buffer.take(next); frame != null; frame = peer.buffer.take(next)) {
            boolean acts = false;
            for (int i = 0; i < frame.count; i++) {
                ClientInput input = arrivals.get(frame.kinds[i]);
                System.arraycopy(frame.cells, i * frame.width, input.cells, 0, frame.width);
                input.number = peer.lastReceived;
                acts |= !input.kind.held();
                offer(input, peer);
            }
            if (acts && rewinds) noteView(peer, (double) (next - frame.number) + frame.viewDelay);
        }
    }

    /** A client that claims an older view than its round trip explains is held to that. */
    private void noteView(Peer peer, double delay) {
        double roundTrip = Objects.requireNonNull(peer.session).roundTrip();
        double allowed = (Double.isNaN(roundTrip) ? 0 : roundTrip) + BUFFERED_TICKS;
        world.stage(SetViewTime.TYPE)
                .set(SetViewTime.ENTITY, peer.entity())
                .set(SetViewTime.TICK, (double) (world.tick() + 1) - Math.min(delay, allowed));
    }

    private void offer(ClientInput input, Peer peer) {
        if (peer.role == Role.PLAYER) requireOwn(input, peer);
        requireValid(input);
        if (peer.throttle.admit(input)) apply(input, peer);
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
        Objects.requireNonNull(peer.session).lastInput = input.number;
        if (peer.role == Role.PLAYER && (peer.entity() == Entities.NONE || input.target() != peer.entity())) {
            return;
        }
        Commands.Values values = world.stage(input.kind.type());
        List<Field<?>> fields = input.kind.type().fields();
        for (int i = 0; i < fields.size(); i++) {
            Quantizer.set(values, fields.get(i), input.cells[i]);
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
}
