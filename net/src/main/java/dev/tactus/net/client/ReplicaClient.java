package dev.tactus.net.client;

import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.ChatCodec;
import dev.tactus.net.internal.wire.Hello;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.Chat;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.Transport;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Joins a server and keeps a {@link Replica} of each entity near its own. Call {@link #poll} often, from one thread. After the join, that allocates only for a new name, for chat and for a list beyond its reserve. */
public final class ReplicaClient implements AutoCloseable {
    private final String token;
    private final List<? extends RecordType<?>> types;
    private final ReplicaListener listener;
    private final BitReader in = new BitReader();
    private final BitWriter out = new BitWriter(2 * Transport.MAX_BYTES);

    private final IntConsumer bulkTaken = this::confirmBulk;
    private final Transport.Receiver receiver = new Receiver();

    /** The pieces of a long message so far. */
    private byte[] pieces = new byte[4 * Transport.MAX_BYTES];

    private int piecesLength;
    private Transport transport;
    private @Nullable DatagramDecoder decoder;
    private @Nullable EventDecoder events;
    private @Nullable TickInputs ticks;
    private @Nullable String ending;
    private int server;
    private long entity;
    private long key;
    private Role role = Role.PLAYER;
    private long inputs;
    private long datagrams;
    private long bytes;
    private boolean unacknowledged;

    /** Whether a datagram with inputs has gone since the last poll. The next such will then carry the acknowledgement. */
    private boolean isTicking;

    /**
     * Closing the client closes the transport.
     *
     * @param types the components, lists and events that it reads, and the inputs that it sends. It leaves a server on which one is missing or differs, and names that
     */
    public ReplicaClient(
            Transport transport, String token, List<? extends RecordType<?>> types, ReplicaListener listener) {
        if (token.length() > Transport.MAX_BYTES / 4) {
            throw new IllegalArgumentException(
                    "a token has at most " + Transport.MAX_BYTES / 4 + " characters, not " + token.length());
        }
        this.transport = transport;
        this.token = token;
        this.types = List.copyOf(types);
        this.listener = listener;
    }

    /** Takes in what has arrived, and tells the listener. */
    public void poll() {
        transport.poll(receiver);
        if (unacknowledged && !isTicking) sendDatagram(false);
        isTicking = false;
    }

    /**
     * Lets time pass, after a {@link #poll}. For each tick that comes due it calls a step, which gives that tick's inputs to {@link #input} or {@link #stage}. It keeps so far
     * ahead of the server that those arrive just in time.
     *
     * @param seconds since the last call
     * @return how many ticks came due
     */
    public int advance(double seconds, Runnable eachTick) {
        int made = ticks == null ? 0 : ticks.advance(seconds, eachTick);
        if (made > 0) sendDatagram(true);
        isTicking |= made > 0;
        return made;
    }

    /** Gives an input for the tick that {@link #advance} is at. It goes in datagrams, again and again until the server has it, so that a loss holds nothing up. */
    public void input(Record input) {
        TypeMapping mapping = joined(decoder).typeMapping;
        EventType<?> type = mapping.typeOf(input);
        long[] cells = mapping.cellsOf(input);
        TickInputs values = joined(ticks).stage(type);
        for (Field<?> field : type.fields()) values.put(field, cells[field.index()]);
    }

    /** Like {@link #input}, without allocating. The input starts with its defaults. */
    public Commands.Values stage(EventType<?> input) {
        return joined(ticks).stage(input);
    }

    /** The time to draw replicas at. It is a little behind the last datagram, and the server judges this client's shots by it. */
    public double viewTick() {
        return decoder == null || ticks == null ? -1 : ticks.viewFrame() + (double) decoder.tickOf(0);
    }

    /** Says a line to others, who hear it unless the server holds it back. */
    public void say(Recipients to, String text) {
        joined(decoder);
        out.rewind(0).write(Protocol.CHAT, Byte.SIZE);
        ChatCodec.write(new Chat(entity, to, text), out);
        transport.send(server, true, out.bytes(), out.length());
    }

    /** Joins again over a new connection, with the character of its subject. All replicas leave, and enter again. */
    public void reconnect(Transport fresh) {
        close();
        transport = fresh;
        ending = null;
        inputs = 0;
        piecesLength = 0;
    }

    public boolean isJoined() {
        return decoder != null;
    }

    /** Why the connection was refused or has ended, if it has. */
    public Optional<String> ending() {
        return Optional.ofNullable(ending);
    }

    /** Its own, once it has joined. The server can seat it in another, or in {@link Entities#NONE}. */
    public long entity() {
        return entity;
    }

    public Role role() {
        return role;
    }

    /** It is 0 while it has not joined. */
    public int ticksPerSecond() {
        return decoder == null ? 0 : decoder.typeMapping.ticksPerSecond;
    }

    /** The server's tick as of the last datagram, or -1. */
    public long tick() {
        return decoder == null ? -1 : decoder.tick;
    }

    /** The number of the last input that the replicas show the effect of, or 0. */
    public long lastInputApplied() {
        return decoder == null ? 0 : decoder.lastInput;
    }

    /** How many it has applied. */
    public long datagrams() {
        return datagrams;
    }

    /** Of all datagrams that have arrived. */
    public long bytes() {
        return bytes;
    }

    public @Nullable Replica find(long handle) {
        Replica replica = decoder == null ? null : decoder.byIndex.get(Entities.index(handle));
        return replica != null && replica.entity == handle ? replica : null;
    }

    public List<Replica> replicas() {
        return decoder == null ? List.of() : decoder.replicas().toList();
    }

    /**
     * Sends an input, which the server applies once and in order. Beyond the server's {@code inputRate} inputs wait, and the older give way to later ones of
     * their kind. Returns its number, counting from 1.
     */
    public long send(Record input) {
        TypeMapping mapping = joined(decoder).typeMapping;
        int kind = mapping.inputOf(mapping.typeOf(input));
        out.rewind(0).write(Protocol.INPUT, Byte.SIZE);
        out.unsigned(kind);
        mapping.schema.writeCells(out, mapping.schema.inputs.get(kind), mapping.cellsOf(input), 0);
        transport.send(server, true, out.bytes(), out.length());
        return ++inputs;
    }

    @Override
    public void close() {
        end("the client has left");
        transport.close();
    }

    @Nullable
    DatagramDecoder decoder() {
        return decoder;
    }

    TickInputs ticks() {
        return joined(ticks);
    }

    private <T> T joined(@Nullable T part) {
        if (part != null) return part;
        throw new IllegalStateException(
                "This client is not joined" + (ending == null ? " yet; poll until isJoined()." : ": " + ending));
    }

    private void sendDatagram(boolean withInputs) {
        if (decoder == null || ticks == null) return;
        out.rewind(0).flag(decoder.anyAcknowledged);
        out.write(decoder.acknowledged, Protocol.SEQUENCE_BITS);
        out.write(decoder.earlier, Protocol.ACKED_BITS);
        out.flag(withInputs);
        if (withInputs) ticks.write(out);
        transport.send(server, false, out.bytes(), out.length());
        unacknowledged = false;
    }

    private void confirmBulk(int slot) {
        out.rewind(0).write(Protocol.BULK_TAKEN, Byte.SIZE);
        out.unsigned(slot);
        transport.send(server, true, out.bytes(), out.length());
    }

    private void end(String cause) {
        if (ending == null) {
            ending = cause;
        }
        DatagramDecoder last = decoder;
        decoder = null;
        events = null;
        ticks = null;
        if (last != null) {
            last.leaveAll();
        }
    }

    private void takeReliable(byte[] message, int length) {
        int kind = (int) in.read(Byte.SIZE);
        if (kind == Protocol.REFUSAL) {
            throw new ProtocolException(in.text());
        }
        if (piecesLength > Protocol.MAX_MESSAGE_BYTES) {
            throw new ProtocolException("a message is too long");
        }
        pieces = ByteArrays.grow(pieces, piecesLength + length);
        System.arraycopy(message, 1, pieces, piecesLength, length - 1);
        piecesLength += length - 1;
        if (kind != Protocol.PART) {
            in.of(pieces, piecesLength);
            piecesLength = 0;
            takeWhole(kind);
        }
    }

    private void takeWhole(int kind) {
        if ((decoder == null) != (kind == Protocol.WELCOME)) {
            throw new ProtocolException("the server sent an unexpected message");
        }
        switch (kind) {
            case Protocol.WELCOME -> takeWelcome();
            case Protocol.NAME -> joined(decoder).typeMapping.schema.names.readLate(in);
            case Protocol.EVENTS -> joined(events).apply(in, true);
            case Protocol.BULK -> joined(decoder).applyBulk(in, bulkTaken);
            case Protocol.CHAT -> listener.heard(ChatCodec.read(in));
            case Protocol.SEAT -> {
                entity = in.read(Long.SIZE);
                listener.seated(entity);
            }
            default -> throw new ProtocolException("the server sent an unexpected message");
        }
    }

    private void takeDatagram(int length) {
        if (decoder == null) return;
        bytes += length;
        if (in.flag()) {
            joined(events).apply(in, false);
        } else if (decoder.apply(in, entity)) {
            datagrams++;
            unacknowledged = true;
        }
    }

    private void takeWelcome() {
        entity = in.read(Long.SIZE);
        key = in.read(Long.SIZE);
        role = in.flag() ? Role.GAME_MASTER : Role.PLAYER;
        int rate = in.below(WorldBuilder.MAX_RATE + 1, "the rate");
        decoder = new DatagramDecoder(new TypeMapping(WireSchema.read(in), rate, types), listener);
        events = new EventDecoder(decoder, listener);
        ticks = new TickInputs(decoder);
    }

    private final class Receiver implements Transport.Receiver {
        @Override
        public void opened(int peer) {
            server = peer;
            new Hello(key, token).write(out.rewind(0));
            transport.send(peer, true, out.bytes(), out.length());
        }

        @Override
        public void received(int peer, boolean reliable, byte[] message, int length) {
            if (ending != null) {
                return;
            }
            in.of(message, length);
            try {
                if (reliable) {
                    takeReliable(message, length);
                } else {
                    takeDatagram(length);
                }
            } catch (ProtocolException wrong) {
                end(String.valueOf(wrong.getMessage()));
                transport.drop(peer);
            }
        }

        @Override
        public void closed(int peer, String cause) {
            end(cause);
        }
    }
}
