package dev.tactus.net.server;

import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.net.internal.session.DatagramEncoder;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Hello;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Connection;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.transport.Transport;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves a world that has the {@link ReplicationPlugin} over a transport. It takes in messages before each tick, and sends at its end. Use it on the
 * world's thread. It allocates only between ticks: when a client comes, goes, changes its seat or is throttled, and for a new symbol.
 */
public final class ReplicaServer implements AutoCloseable {
    /** What a client is told when another connects as its subject. It should not reconnect by itself then, or the two would take turns. */
    public static final String REPLACED = "the same player has connected again";

    /** How long a connection may take to show its token. */
    private static final int HELLO_SECONDS = 10;

    /** How long a client's held inputs last once nothing comes from it. A transport takes far longer to give a connection up. */
    private static final int HOLD_SECONDS = 3;

    /** Half of a world's usual input capacity. The backlog of a pause is spread over ticks, so that no queue of the world's has to grow. */
    private static final int CATCH_UP_INPUTS = 512;

    final WireSchema schema;
    final List<Peer> peers = new ArrayList<>();
    final int ticksPerSecond;
    private final Transport transport;
    private final Admission admission;
    private final EntityAssignment assignment;
    private final OwnedCharacters characters;
    private final SharedReplication shared;
    private final DatagramEncoder encoder;
    private final InputValidator validator;
    private final Outbox outbox;
    private final AnonymousSubjects subjects;
    private final Int2ObjectMap<Peer> byId = new Int2ObjectOpenHashMap<>();
    private final BitReader in = new BitReader();
    private final Transport.Receiver receiver = new Receiver();
    private @Nullable Subscription subscription;

    /** The peer whose datagram is being written. */
    private @Nullable Peer addressee;

    private double polledAt;

    ReplicaServer(World world, Transport transport, EntityAssignment assignment, Admission admission) {
        this.transport = transport;
        this.assignment = assignment;
        this.admission = admission;
        characters = new OwnedCharacters(world, admission);
        shared = world.write(SharedReplication.RESOURCE);
        ticksPerSecond = world.ticksPerSecond();
        schema = new WireSchema(
                shared.settings.precision(),
                shared.settings.maxKnown(),
                shared.frame.components.stream()
                        .map(each -> WireType.of(each.type(), each.precision()))
                        .toList(),
                world.inputTypes().stream().map(type -> WireType.of(type, 0)).toList(),
                world.symbols());
        encoder = new DatagramEncoder(shared.frame, shared.interest, schema, Transport.MAX_BYTES);
        validator = new InputValidator(world, schema, shared.playerInputs);
        outbox = new Outbox(transport, schema);
        subjects = new AnonymousSubjects(shared.settings.maxClients());
        schema.names.whenLate(place -> outbox.name(Objects.requireNonNull(addressee), place));
        polledAt = transport.seconds();
        shared.servers.add(this);
    }

    /** Starts serving. Closing the server closes the transport. */
    public static ReplicaServer attach(World world, Transport transport, Admission admission) {
        ReplicaServer server = new ReplicaServer(world, transport, new OwnedCharacters(world, admission), admission);
        server.subscription = world.listen(server.new Listener());
        return server;
    }

    /** Those that are in force. Offer the world others to change them. */
    public Priorities priorities() {
        return shared.priorities();
    }

    /** The clients that have joined, in the order in which they connected. */
    public List<Connection> connections() {
        return peers.stream()
                .filter(peer -> peer.session != null)
                .map(this::describe)
                .toList();
    }

    /** The statistics of each of the {@link #connections()}. */
    public List<ClientStats> clients() {
        return connections().stream().map(Connection::stats).toList();
    }

    /** The entity that a subject sits in, connected or not, or {@link Entities#NONE}. */
    public long entityOf(String subject) {
        return characters.follow(Owner.idOf(subject), Entities.NONE);
    }

    /**
     * Seats a subject, connected or not, in a networked entity or in {@link Entities#NONE}. The entity becomes its own, and the one that it leaves stays so.
     *
     * @throws IllegalArgumentException if the entity belongs to another subject
     */
    public void seat(String subject, long entity) {
        characters.seat(Owner.idOf(subject), entity);
        Peer peer = shared.connected.get(subject);
        if (peer != null) {
            peer.displaced = false;
            peer.server.move(peer, entity);
        }
    }

    /** Drops the client that has this entity, and tells it why. */
    public void kick(long viewer, String cause) {
        peers.stream()
                .filter(peer -> viewer != Entities.NONE && peer.entity() == viewer)
                .findAny()
                .ifPresent(peer -> refuse(peer, cause));
    }

    /** Drops the client of this subject, and tells it why. */
    public void kick(String subject, String cause) {
        Peer peer = shared.connected.get(subject);
        if (peer != null) {
            peer.server.refuse(peer, cause);
        }
    }

    @Override
    public void close() {
        try {
            peers.forEach(validator.held::release);
        } catch (IllegalStateException worldClosedFirst) {
            validator.held.forget();
        }
        List.copyOf(peers).forEach(peer -> refuse(peer, "the server has stopped"));
        shared.servers.remove(this);
        if (subscription != null) {
            subscription.close();
        }
        transport.close();
    }

    void poll() {
        double now = transport.seconds();
        // A world may run faster than the clock, and its clients with it.
        double seconds = Math.max(now - polledAt, 1.0 / ticksPerSecond);
        polledAt = now;
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
            peer.silentTicks++;
            if (peer.session != null) {
                attend(peer, seconds);
            } else if (peer.silentTicks > HELLO_SECONDS * ticksPerSecond) {
                refuse(peer, "no hello came in time");
                i--;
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
            addressee = peer;
            peer.session.write(peer.lastInput);
            transport.send(peer.id, false, encoder.out.bytes(), encoder.out.length());
        }
    }

    private void attend(Peer peer, double seconds) {
        move(
                peer,
                peer.displaced
                        ? assignment.take(peer.subjectId).orElse(Entities.NONE)
                        : assignment.follow(peer.subjectId, peer.entity()));
        peer.displaced = false;
        peer.throttle.refill(seconds, inputsPerTick());
        validator.applyWaiting(peer);
        if (peer.silentTicks == HOLD_SECONDS * ticksPerSecond) {
            validator.held.release(peer);
        }
    }

    private int inputsPerTick() {
        return Math.max(shared.settings.inputRate() / ticksPerSecond + 1, CATCH_UP_INPUTS / peers.size());
    }

    private void move(Peer peer, long entity) {
        if (peer.session != null && entity != peer.entity()) {
            validator.held.release(peer);
            peer.session.viewFrom(entity);
            peer.seatsSoFar.add(entity);
            outbox.seat(peer);
        }
    }

    private void take(Peer peer, boolean reliable) {
        if (peer.session == null) {
            if (reliable) {
                join(peer);
            }
            return;
        }
        peer.silentTicks = 0;
        peer.throttle.heard();
        if (!reliable) {
            peer.session.acknowledge((int) in.read(Protocol.SEQUENCE_BITS), in.read(Protocol.ACKED_BITS));
            in.requireEnd();
        } else if (in.read(Byte.SIZE) == Protocol.INPUT) {
            validator.take(in, peer);
        } else {
            throw new ProtocolException("a message is of no known kind");
        }
    }

    private void join(Peer peer) {
        identify(peer);
        kick(peer.subject, REPLACED);
        if (peers.stream().filter(other -> other.session != null).count() >= shared.settings.maxClients()) {
            throw new ProtocolException("the server is full, with " + shared.settings.maxClients() + " clients");
        }
        long entity = assignment
                .take(peer.subjectId)
                .orElseThrow(() -> new ProtocolException("every viewer entity is taken; the server must spawn more"));
        peer.session = new Session(entity, encoder);
        peer.seatsSoFar.add(entity);
        shared.connected.put(peer.subject, peer);
        outbox.welcome(peer, ticksPerSecond);
        admission.joined(describe(peer));
    }

    private void identify(Peer peer) {
        Hello hello = Hello.read(in);
        try {
            peer.role = admission.roleOf(hello.token());
            AnonymousSubjects.Claim claim = admission
                    .subjectOf(hello.token())
                    .map(AnonymousSubjects::named)
                    .orElseGet(() -> subjects.unnamed(hello, shared.connected));
            peer.subject = claim.subject();
            peer.subjectId = Owner.idOf(claim.subject());
            peer.key = claim.key();
        } catch (IllegalArgumentException refused) {
            throw new ProtocolException(String.valueOf(refused.getMessage()));
        }
    }

    private Connection describe(Peer peer) {
        ClientStats stats = Objects.requireNonNull(peer.session).stats(peer.role, ticksPerSecond);
        return new Connection(peer.subject, peer.throttle.dropped(), stats);
    }

    private void refuse(Peer peer, String cause) {
        outbox.refusal(peer, cause);
        transport.drop(peer.id);
        forget(peer, cause);
    }

    private void forget(Peer peer, String cause) {
        byId.remove(peer.id);
        if (peers.remove(peer) && peer.session != null) {
            shared.connected.remove(peer.subject);
            validator.held.release(peer);
            admission.left(describe(peer), cause);
        }
    }

    private final class Listener implements WorldListener {
        private final LongConsumer rest = validator.held::rest;

        @Override
        public void beforeTick() {
            // A snapshot has its characters as they ran, and whoever steered them has let go since or is away.
            if (shared.loaded) {
                characters.forEachOwned(rest);
            }
            shared.loaded = false;
            poll();
        }

        @Override
        public void learned(Symbol symbol) {
            outbox.learn(symbol, peers);
        }

        /** The world stays as it was restored. Those who had no character in it get one before the next tick. */
        @Override
        public void afterRestore() {
            validator.held.forget();
            for (int i = 0; i < peers.size(); i++) {
                Peer peer = peers.get(i);
                long entity = assignment.follow(peer.subjectId, peer.entity());
                peer.displaced |= peer.entity() != Entities.NONE && entity == Entities.NONE;
                move(peer, entity);
            }
        }
    }

    private final class Receiver implements Transport.Receiver {
        @Override
        public void opened(int id) {
            Peer peer = new Peer(
                    ReplicaServer.this, id, new InputThrottle(shared.settings.inputRate(), schema.inputs.size()));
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
                peer.throttle.open();
                validator.applyWaiting(peer);
                forget(peer, cause);
            }
        }
    }
}
