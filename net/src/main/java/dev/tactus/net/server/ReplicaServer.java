package dev.tactus.net.server;

import dev.tactus.ecs.Subscription;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.net.internal.frame.ClientIdentity;
import dev.tactus.net.internal.session.Lanes;
import dev.tactus.net.internal.session.Session;
import dev.tactus.net.internal.session.SessionScratch;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.ChatCodec;
import dev.tactus.net.internal.wire.Hello;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import dev.tactus.net.model.Chat;
import dev.tactus.net.model.ClientStats;
import dev.tactus.net.model.Connection;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Recipients;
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
    final Lanes lanes;
    private final Transport transport;
    private final Admission admission;
    private final EntityAssignment assignment;
    private final OwnedCharacters characters;
    private final SharedReplication shared;

    private final Chatroom chatroom;
    private final Presence presence;
    private final InputValidator validator;
    final Outbox outbox;
    private final Subjects subjects;
    private final Int2ObjectMap<Peer> byId = new Int2ObjectOpenHashMap<>();
    private final BitReader in = new BitReader();
    private final Transport.Receiver receiver = new Receiver();
    private @Nullable Subscription subscription;

    private double polledAt;

    /** One that {@code announces} tells the world who comes and goes. */
    ReplicaServer(
            World world, Transport transport, EntityAssignment assignment, Admission admission, boolean announces) {
        this.transport = transport;
        this.assignment = assignment;
        this.admission = admission;

        characters = new OwnedCharacters(world, admission);
        shared = world.write(SharedReplication.RESOURCE);
        presence = new Presence(world, shared, announces);
        ticksPerSecond = world.ticksPerSecond();
        schema = new WireSchema(
                shared.settings.precision(),
                shared.settings.maxKnown(),
                shared.frame.components.stream().map(each -> each.wire).toList(),
                world.inputTypes().stream().map(type -> WireType.of(type, 0)).toList(),
                shared.events.kinds.stream()
                        .map(each -> WireType.of(each.type(), 0))
                        .toList(),
                world.symbols());
        lanes = new Lanes(() ->
                new SessionScratch(shared.frame, shared.events, shared.interest, schema, Transport.MAX_BYTES, false));
        chatroom = new Chatroom(shared, admission);
        validator = new InputValidator(world, schema, shared.types.ofKind(PlayerInput.class));
        outbox = new Outbox(transport, schema);
        subjects = new Subjects(shared.settings.maxClients());

        polledAt = transport.seconds();
        shared.servers.add(this);
    }

    /** Starts serving. Closing the server closes the transport. */
    public static ReplicaServer attach(World world, Transport transport, Admission admission) {
        ReplicaServer server =
                new ReplicaServer(world, transport, new OwnedCharacters(world, admission), admission, true);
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

    /** Says a line to all clients, or from an entity to its team, its owner or those near it. */
    public void say(Chat chat) {
        ClientIdentity speaker = new ClientIdentity(chat.from(), 0);
        speaker.follow(shared.frame);
        chatroom.say(chat, speaker);
    }

    /** Says a line to the client of one subject, if it is connected. */
    public void tell(String subject, String text) {
        Peer peer = shared.connected.get(subject);
        if (peer != null) peer.server.outbox.chat(peer, new Chat(Entities.NONE, Recipients.OWNER, text));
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
            if (++peer.ticks == Session.MOST_FRAMES) {
                refuse(peers.get(i--), "the connection is too old; connect again");
            } else if (peer.session != null) {
                attend(peer, seconds);
            } else if (peer.silentTicks > HELLO_SECONDS * ticksPerSecond) {
                refuse(peer, "no hello came in time");
                i--;
            }
        }
        presence.catchUp();
        transport.poll(receiver);
        for (int i = 0; i < peers.size(); i++) {
            try {
                validator.takeTicks(peers.get(i), shared.frame.number + 1);
            } catch (ProtocolException wrong) {
                refuse(peers.get(i--), String.valueOf(wrong.getMessage()));
            }
        }
    }

    void send() {
        for (int i = 0; i < peers.size(); i++) {
            Session session = peers.get(i).session;
            if (session != null) outbox.flush(peers.get(i), session.outgoing);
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
        peer.lines = Math.min(Chatroom.BURST, peer.lines + seconds);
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
            peer.takeDatagram(in, shared.frame.number + 1);
            return;
        }
        switch ((int) in.read(Byte.SIZE)) {
            case Protocol.INPUT -> validator.take(in, peer);
            case Protocol.CHAT -> chatroom.relay(ChatCodec.read(in), peer);
            case Protocol.BULK_TAKEN -> peer.session.acknowledgeBulk(in.below(schema.maxKnown, "a slot"));
            default -> throw new ProtocolException("a message is of no known kind");
        }
    }

    private void join(Peer peer) {
        subjects.identify(peer, Hello.read(in), admission, shared.connected);
        // The hello of a connection that its client has given up can come last.
        if (shared.connected.getOrDefault(peer.subject, peer).number > peer.number) {
            throw new ProtocolException(REPLACED);
        }
        kick(peer.subject, REPLACED);
        if (peers.stream().filter(other -> other.session != null).count() >= shared.settings.maxClients()) {
            throw new ProtocolException("the server is full, with " + shared.settings.maxClients() + " clients");
        }
        long entity = assignment
                .take(peer.subjectId)
                .orElseThrow(() -> new ProtocolException("every viewer entity is taken; the server must spawn more"));
        peer.session = new Session(entity, peer.subjectId, schema.maxKnown, shared.frame.number);
        peer.buffer = new InputBuffer(schema);
        lanes.add(peer.session);
        peer.seatsSoFar.add(entity);
        shared.connected.put(peer.subject, peer);
        outbox.welcome(peer, ticksPerSecond);
        presence.joined(peer);
        admission.joined(describe(peer));
    }

    Connection describe(Peer peer) {
        ClientStats stats = Objects.requireNonNull(peer.session).stats(peer.role, ticksPerSecond);
        return new Connection(
                peer.subject, peer.throttle.dropped(), Objects.requireNonNull(peer.buffer).lateTicks, stats);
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
            lanes.remove(peer.session);
            validator.held.release(peer);
            presence.left(peer);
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
                    ReplicaServer.this,
                    id,
                    shared.opened++,
                    new InputThrottle(shared.settings.inputRate(), schema.inputs.size()));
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
