package dev.tactus.net.server;

import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.net.internal.session.Encoder;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.BitWriter;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Schema;
import dev.tactus.net.internal.wire.Shape;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Role;
import dev.tactus.net.transport.Transport;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Serves a world that has the {@link ReplicationPlugin} over a transport. It takes in messages before each tick, and sends at its end. Use it on the
 * world's thread. Only a join or a refusal allocates.
 */
public final class ReplicaServer implements AutoCloseable {
    /** How long a connection may take to show its token, and how many seconds' worth of inputs may come at once. */
    private static final int HELLO_SECONDS = 10;

    private static final int BURST_SECONDS = 2;

    final Schema schema;
    private final World world;
    private final Transport transport;
    private final Admission admission;
    private final Hub hub;
    private final Encoder encoder;
    private final InputGate gate;
    private final Seats seats = new Seats();
    final List<Peer> peers = new ArrayList<>();
    private final Int2ObjectMap<Peer> byId = new Int2ObjectOpenHashMap<>();
    private final BitReader in = new BitReader();
    private final Transport.Receiver receiver = new Listener();
    final int ticksPerSecond;
    private @Nullable Subscription subscription;

    ReplicaServer(World world, Transport transport, Admission admission) {
        this.world = world;
        this.transport = transport;
        this.admission = admission;
        hub = world.write(Hub.RESOURCE);
        ticksPerSecond = world.ticksPerSecond();
        schema = new Schema(
                hub.settings.precision(),
                hub.settings.maxKnown(),
                hub.frame.components.stream()
                        .map(each -> Shape.of(each.type(), each.precision()))
                        .toList(),
                world.inputTypes().stream().map(type -> Shape.of(type, 0)).toList(),
                world.symbols());
        encoder = new Encoder(hub.frame, hub.interest, schema, Transport.MAX_BYTES);
        gate = new InputGate(world, schema, hub.playerInputs);
        hub.servers.add(this);
    }

    /** Starts serving. Closing the server closes the transport. */
    public static ReplicaServer attach(World world, Transport transport, Admission admission) {
        ReplicaServer server = new ReplicaServer(world, transport, admission);
        server.subscription = world.listen(new WorldListener() {
            @Override
            public void beforeTick() {
                server.poll();
            }
        });
        return server;
    }

    /** Those that are in force. Offer the world others to change them. */
    public Priorities priorities() {
        return hub.priorities();
    }

    /** Of each client that has joined, in that order. */
    public List<ClientStats> clients() {
        return peers.stream()
                .flatMap(peer ->
                        Stream.ofNullable(peer.session).map(session -> session.stats(peer.role, ticksPerSecond)))
                .toList();
    }

    /** Drops the client that has this entity, and tells it why. */
    public void kick(long viewer, String cause) {
        holderOf(viewer).ifPresent(peer -> refuse(peer, cause));
    }

    @Override
    public void close() {
        List.copyOf(peers).forEach(peer -> refuse(peer, "the server has stopped"));
        hub.servers.remove(this);
        if (subscription != null) {
            subscription.close();
        }
        transport.close();
    }

    void poll() {
        for (int i = peers.size() - 1; i >= 0; i--) {
            Peer peer = peers.get(i);
            peer.allowance = Math.min(
                    BURST_SECONDS * hub.settings.inputRate(),
                    peer.allowance + (float) hub.settings.inputRate() / ticksPerSecond);
            if (peer.session == null && ++peer.ticks > HELLO_SECONDS * ticksPerSecond) {
                refuse(peer, "no hello came in time");
            }
        }
        transport.poll(receiver);
    }

    void send() {
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
            if (peer.session == null) {
                continue;
            }
            peer.session.write(peer.lastInput);
            transport.send(peer.id, false, encoder.out.bytes(), encoder.out.length());
        }
    }

    private void take(Peer peer, boolean reliable) {
        Session session = peer.session;
        if (session == null) {
            if (reliable) {
                join(peer);
            }
        } else if (!reliable) {
            session.acknowledge((int) in.read(Protocol.SEQUENCE_BITS), in.read(Protocol.ACKED_BITS));
            in.requireEnd();
        } else if (in.read(Byte.SIZE) != Protocol.INPUT) {
            throw new ProtocolException("a message is of no known kind");
        } else if (--peer.allowance < 0) {
            throw new ProtocolException("more than " + hub.settings.inputRate() + " inputs a second");
        } else {
            gate.pass(in, peer.role, session.viewer);
            peer.lastInput++;
        }
    }

    private void join(Peer peer) {
        if (in.read(Byte.SIZE) != Protocol.HELLO) {
            throw new ProtocolException("the first message is no hello");
        }
        long version = in.read(Short.SIZE);
        if (version != Protocol.VERSION) {
            throw new ProtocolException("the client speaks protocol version " + version + ", and the server version "
                    + Protocol.VERSION + "; use the same release on both");
        }
        long key = in.read(Long.SIZE);
        try {
            peer.role = admission.roleOf(in.text());
        } catch (IllegalArgumentException refused) {
            throw new ProtocolException(String.valueOf(refused.getMessage()));
        }
        long viewer = seat(key);
        peer.session = new Session(viewer, encoder);
        peer.allowance = BURST_SECONDS * hub.settings.inputRate();
        welcome(peer, viewer);
        admission.joined(viewer, peer.role);
    }

    private long seat(long key) {
        long viewer = seats.of(key, world);
        kick(viewer, "the same player has connected again");
        if (clients().size() >= hub.settings.maxClients()) {
            throw new ProtocolException("the server is full, with " + hub.settings.maxClients() + " clients");
        }
        if (viewer == Entities.NONE) {
            Set<Long> taken = clients().stream().map(ClientStats::entity).collect(Collectors.toSet());
            viewer = seats.free(world, taken::contains);
        }
        if (viewer == Entities.NONE) {
            viewer = admission.newViewer(world);
        }
        if (viewer == Entities.NONE) {
            throw new ProtocolException("every viewer entity is taken; the server must spawn more");
        }
        return viewer;
    }

    private void welcome(Peer peer, long viewer) {
        BitWriter whole = new BitWriter(Protocol.MAX_WELCOME_BYTES);
        whole.write(viewer, Long.SIZE);
        whole.write(seats.keyFor(viewer), Long.SIZE);
        whole.flag(peer.role == Role.GAME_MASTER);
        whole.unsigned(ticksPerSecond);
        schema.write(whole);
        byte[] part = new byte[Transport.MAX_BYTES];
        for (int at = 0; at < whole.length(); at += part.length - 1) {
            int length = Math.min(part.length - 1, whole.length() - at);
            part[0] = (byte) (at + length == whole.length() ? Protocol.WELCOME_END : Protocol.WELCOME_PART);
            System.arraycopy(whole.bytes(), at, part, 1, length);
            transport.send(peer.id, true, part, length + 1);
        }
    }

    private Optional<Peer> holderOf(long viewer) {
        return peers.stream()
                .filter(peer -> peer.session != null && peer.session.viewer == viewer)
                .findAny();
    }

    private void refuse(Peer peer, String cause) {
        BitWriter out = new BitWriter(Transport.MAX_BYTES);
        out.write(Protocol.REFUSAL, Byte.SIZE);
        out.text(cause.substring(0, Math.min(cause.length(), Transport.MAX_BYTES / 4)));
        transport.send(peer.id, true, out.bytes(), out.length());
        transport.drop(peer.id);
        forget(peer, cause);
    }

    private void forget(Peer peer, String cause) {
        peers.remove(peer);
        byId.remove(peer.id);
        if (peer.session != null) {
            admission.left(peer.session.stats(peer.role, ticksPerSecond), cause);
        }
    }

    private final class Listener implements Transport.Receiver {
        @Override
        public void opened(int id) {
            Peer peer = new Peer(id);
            peers.add(peer);
            byId.put(id, peer);
        }

        @Override
        public void received(int id, boolean reliable, byte[] bytes, int length) {
            Peer peer = byId.get(id);
            if (peer == null) {
                return;
            }
            in.of(bytes, length);
            try {
                take(peer, reliable);
            } catch (ProtocolException wrong) {
                refuse(peer, String.valueOf(wrong.getMessage()));
            }
        }

        @Override
        public void closed(int id, String cause) {
            Peer peer = byId.get(id);
            if (peer != null) {
                forget(peer, cause);
            }
        }
    }
}
