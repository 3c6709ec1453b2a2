package dev.tactus.net.server;

import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.internal.session.Outgoing;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.ChatCodec;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.Chat;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.Transport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sends a server's messages, and writes the reliable ones that are no part of a tick. */
final class Outbox {
    private static final byte[] IN_THE_WELCOME = {};

    private final Transport transport;
    private final WireSchema schema;
    private final BitWriter out = new BitWriter(Transport.MAX_BYTES);
    private final byte[] piece = new byte[Transport.MAX_BYTES];

    /** The message for each symbol, by its place. They are written beforehand, since they are sent in the tick. */
    private final List<byte[]> names = new ArrayList<>();

    Outbox(Transport transport, WireSchema schema) {
        this.transport = transport;
        this.schema = schema;
        writeNewNames();
    }

    void learn(Symbol symbol, List<Peer> peers) {
        schema.names.learn(symbol);
        writeNewNames();
        peers.forEach(this::reserveNames);
    }

    void welcome(Peer peer, int ticksPerSecond) {
        reserveNames(peer);
        out.rewind(0).write(peer.entity(), Long.SIZE);
        out.write(peer.key, Long.SIZE);
        out.flag(peer.role == Role.GAME_MASTER);
        out.unsigned(ticksPerSecond);
        schema.write(out);
        send(peer, Protocol.WELCOME, out.bytes(), out.length());
    }

    void seat(Peer peer) {
        out.rewind(0).write(peer.entity(), Long.SIZE);
        send(peer, Protocol.SEAT, out.bytes(), out.length());
    }

    void chat(Peer peer, Chat chat) {
        ChatCodec.write(chat, out.rewind(0));
        send(peer, Protocol.CHAT, out.bytes(), out.length());
    }

    /** Sends what a session has written in this tick. It does not allocate. */
    void flush(Peer peer, Outgoing messages) {
        if (named(peer, messages.bulk)) send(peer, Protocol.BULK, messages.bulk.bytes(), messages.bulk.length());
        if (named(peer, messages.state)) {
            transport.send(peer.id, false, messages.state.bytes(), messages.state.length());
        }
        if (named(peer, messages.events)) {
            transport.send(peer.id, false, messages.events.bytes(), messages.events.length());
        }
        if (named(peer, messages.reliableEvents)) {
            send(peer, Protocol.EVENTS, messages.reliableEvents.bytes(), messages.reliableEvents.length());
        }
    }

    /** Sends the names of a message's late symbols. Returns whether it has any content. */
    private boolean named(Peer peer, BitWriter message) {
        for (int i = 0; i < message.lateSymbols.size(); i++) name(peer, message.lateSymbols.getInt(i));
        message.lateSymbols.clear();
        return message.position() > 0;
    }

    private void name(Peer peer, int place) {
        if (!peer.namesSent.get(place)) {
            peer.namesSent.set(place);
            send(peer, Protocol.NAME, names.get(place), names.get(place).length);
        }
    }

    /** It is one piece, which a client of any version can read. */
    void refusal(Peer peer, String cause) {
        out.rewind(0).text(cause.substring(0, Math.min(cause.length(), Transport.MAX_BYTES / 4)));
        send(peer, Protocol.REFUSAL, out.bytes(), out.length());
    }

    private void writeNewNames() {
        for (int place = names.size(); place < schema.names.size(); place++) {
            names.add(schema.names.isLate(place) ? nameAt(place) : IN_THE_WELCOME);
        }
    }

    private byte[] nameAt(int place) {
        schema.names.writeLate(out.rewind(0), place);
        return Arrays.copyOf(out.bytes(), out.length());
    }

    /** A bit set never shrinks, so it then has room for every place. */
    private void reserveNames(Peer peer) {
        peer.namesSent.set(names.size());
        peer.namesSent.clear(names.size());
    }

    private void send(Peer peer, int kind, byte[] content, int size) {
        for (int at = 0; at < size; at += piece.length - 1) {
            int length = Math.min(piece.length - 1, size - at);
            piece[0] = (byte) (at + length == size ? kind : Protocol.PART);
            System.arraycopy(content, at, piece, 1, length);
            transport.send(peer.id, true, piece, length + 1);
        }
    }
}
