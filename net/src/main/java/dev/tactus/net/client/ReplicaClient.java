package dev.tactus.net.client;

import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.Hello;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.Transport;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Joins a server and keeps a {@link Replica} of each entity near its own. Call {@link #poll} often, from one thread. After the join, that allocates only for a new name. */
public final class ReplicaClient implements AutoCloseable {
    private final String token;
    private final List<? extends RecordType<?>> types;
    private final ReplicaListener listener;
    private final BitReader in = new BitReader();
    private final BitWriter out = new BitWriter(2 * Transport.MAX_BYTES);
    private final ByteArrayOutputStream pieces = new ByteArrayOutputStream();
    private final Transport.Receiver receiver = new Receiver();
    private Transport transport;
    private @Nullable DatagramDecoder decoder;
    private @Nullable String ending;
    private int server;
    private long entity;
    private long key;
    private Role role = Role.PLAYER;
    private long inputs;
    private long datagrams;
    private long bytes;
    private boolean unacknowledged;

    /**
     * Closing the client closes the transport.
     *
     * @param types the components that it reads and the inputs that it sends. It leaves a server on which one is missing or differs, and names that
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
        if (unacknowledged && decoder != null) {
            out.rewind(0).write(decoder.acknowledged, Protocol.SEQUENCE_BITS);
            out.write(decoder.earlier, Protocol.ACKED_BITS);
            transport.send(server, false, out.bytes(), out.length());
        }
        unacknowledged = false;
    }

    /** Joins again over a new connection, with the character of its subject. All replicas leave, and enter again. */
    public void reconnect(Transport fresh) {
        close();
        transport = fresh;
        ending = null;
        inputs = 0;
        pieces.reset();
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
        if (decoder == null) {
            throw new IllegalStateException(
                    "This client is not joined" + (ending == null ? " yet; poll until isJoined()." : ": " + ending));
        }
        out.rewind(0).write(Protocol.INPUT, Byte.SIZE);
        decoder.typeMapping.writeInput(input, out);
        transport.send(server, true, out.bytes(), out.length());
        return ++inputs;
    }

    @Override
    public void close() {
        end("the client has left");
        transport.close();
    }

    private void end(String cause) {
        if (ending == null) {
            ending = cause;
        }
        DatagramDecoder last = decoder;
        decoder = null;
        if (last != null) {
            last.leaveAll();
        }
    }

    private void takeReliable(byte[] message, int length) {
        int kind = (int) in.read(Byte.SIZE);
        if (kind == Protocol.REFUSAL) {
            throw new ProtocolException(in.text());
        }
        if (pieces.size() > Protocol.MAX_MESSAGE_BYTES) {
            throw new ProtocolException("a message is too long");
        }
        pieces.write(message, 1, length - 1);
        if (kind != Protocol.PART) {
            in.of(pieces.toByteArray(), pieces.size());
            pieces.reset();
            takeWhole(kind);
        }
    }

    private void takeWhole(int kind) {
        if (decoder == null && kind == Protocol.WELCOME) {
            takeWelcome();
        } else if (decoder != null && kind == Protocol.NAME) {
            decoder.typeMapping.schema.names.readLate(in);
        } else if (decoder != null && kind == Protocol.SEAT) {
            entity = in.read(Long.SIZE);
            listener.seated(entity);
        } else {
            throw new ProtocolException("the server sent an unexpected message");
        }
    }

    private void takeWelcome() {
        entity = in.read(Long.SIZE);
        key = in.read(Long.SIZE);
        role = in.flag() ? Role.GAME_MASTER : Role.PLAYER;
        int rate = in.below(WorldBuilder.MAX_RATE + 1, "the rate");
        decoder = new DatagramDecoder(new TypeMapping(WireSchema.read(in), rate, types), listener);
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
                } else if (decoder != null) {
                    bytes += length;
                    if (decoder.apply(in, entity)) {
                        datagrams++;
                        unacknowledged = true;
                    }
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
